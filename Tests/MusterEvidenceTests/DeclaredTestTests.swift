import MusterEvidence
import Testing

struct DeclaredTestTests {
    /// Each line with `=>` says what a citation there is about.
    static let samples: [(path: String, source: String)] = [
        (
            "Pot.swift",
            #"""
            import XCTest // =>
            // => PotTests
            @Suite("func no() {")
            struct PotTests {
                // =>
                let water = Water()
                /// => PotTests.boils

                @MainActor @Testing.Test(arguments: [(1, "}"), (2, { 3 })])
                // => PotTests.boils
                private func `boils`<T>(x: T = { 1 }()) async throws {
                    // => PotTests.boils
                }
                // =>
                func helper() { /* => */ }
                class var size: Int { 1 }
                struct Inner {
                    @Test func pours() {} // => PotTests.Inner.pours
                }
            }
            // => PotTests.Inner.a PotTests.Inner.b
            extension PotTests.Inner {
                @Test func a() {}
                @Test func b() {}
            }
            // =>
            struct Water { protocol P { func testNo() } }
            final class Lid: XCTestCase {
                // => Lid.testFits
                func testFits() throws {}
                // =>
                func testHelper(_ x: Int) {}
            }
            """#
        ),
        (
            "pot.rs",
            ##"""
            // =>
            pub mod pot {
                // =>
                #[cfg(not(test))]
                fn boil<'a>(x: &'a str) -> [u8; 2] { ('{', "\"{", r#"" #[test] fn no() {"#) /* /* */ } */ }
                // => pot.tests
                #[cfg(test)]
                mod tests {
                    use super::*; // =>
                    // => pot.tests.match
                    #[tokio::test(flavor = "}")]
                    // => pot.tests.match
                    #[should_panic]
                    pub(crate) async fn r#match() {
                        // => pot.tests.match
                    }
                    // =>
                    fn helper() {}
                    proptest! {
                        // => pot.tests.any
                        #[test] fn any(x in 0..3) {}
                    }
                }
            }
            // => lid
            #[cfg(test)]
            mod lid;
            #[rstest] fn last() {} // => last
            """##
        ),
        (
            "pot_test.go",
            """
            package pot // =>
            var text = `
            func TestNo(t *testing.T) {`
            // => TestBoil
            func TestBoil(t *testing.T) {
                c := '{' // => TestBoil
                // => TestBoil.when_dry
                t.Run("when dry", func(t *testing.T) {
                    t.Run("twice", twice) // => TestBoil.when_dry.twice
                })
                // => TestBoil
                t.Run(name + "x", f)
            }
            // =>
            func Testify() {}
            // =>
            func TestMain(m *testing.M) {}
            // => TestFits
            func (s *LidSuite) TestFits() {}
            """
        ),
        (
            "test_pot.py",
            """
            import pytest  # =>
            TEXT = '''
            def test_no():
            '''
            # => test_boil
            @pytest.mark.parametrize(
            "x", ["#", ')'])
            async def test_boil(x):
                def test_inner(): pass  # => test_boil
                assert x or \\
            y
                # => test_boil

            # =>
            @pytest.fixture
            def test_data():
                pass
                # =>
            # => TestLid
            class TestLid(Base):
                '''
                => TestLid
                '''
                # =>
                size = 1
                class TestRim:
                    # => TestLid.TestRim.test_fits
                    def test_fits(self): pass
                # => TestLid.test_fits
                def test_fits(self): pass
            # =>
            class Water:
                def boil(self): pass
            """
        ),
    ]

    @Test(arguments: samples.map(\.path))
    func aCitationIsAboutTheTestBelowOrAroundIt(path: String) throws {
        let source = try #require(Self.samples.first { $0.path == path }).source
        for ending in ["\n", "\r\n"] {
            let lines = source.split(separator: "\n", omittingEmptySubsequences: false)
            let tests = DeclaredTest.all(in: Array(lines.joined(separator: ending).utf8), at: path)
            for (index, line) in lines.enumerated() {
                guard let arrow = line.firstRange(of: "=>") else { continue }
                let expected = line[arrow.upperBound...].prefix { $0 != "*" }.split(separator: " ").map(String.init)
                let found = tests.positions(citedAt: index + 1).map { tests[$0].names.joined(separator: ".") }
                #expect(found == expected, "line \(index + 1)")
            }
            #expect(!tests.contains { $0.names.last?.lowercased().hasSuffix("no") == true })
        }
    }

    @Test(arguments: samples.map(\.path))
    func anyPieceOfAFileIsRead(path: String) {
        for source in Self.samples.map({ Array($0.source.utf8) }) {
            for cut in stride(from: 0, to: source.count, by: 7) {
                for piece in [source[..<cut], source[cut...]] {
                    let lines = piece.count { $0 == 0x0A } + 1
                    #expect(
                        DeclaredTest.all(in: Array(piece), at: path).allSatisfy { $0.lines.upperBound <= lines + 1 })
                }
            }
        }
    }
}
