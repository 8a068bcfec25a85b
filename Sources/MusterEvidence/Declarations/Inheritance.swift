import MusterModel

/// Finds the tests that a class of Python or of XCTest has from its bases, which a runner reports under its own name.
struct Inheritance {
    /// A declaration, by its positions in the files and in that file's tests.
    struct Place: Hashable {
        var file: Int
        var test: Int
    }

    struct InheritedTest {
        var heir: Place
        var name: String
        /// The test and the classes that it comes through, whose citations are all about it.
        var sources: [Place]
    }

    private let files: [TestFile]
    /// By their own names, one for each class.
    private var classes: [String: [Place]] = [:]
    /// By the names of the class that they stand in.
    private var members: [[String]: [Place]] = [:]

    init(_ files: [TestFile]) {
        self.files = files
        for (number, file) in files.enumerated() {
            for (position, test) in file.tests.enumerated() {
                let place = Place(file: number, test: position)
                if test.kind == .test { members[test.names.dropLast(), default: []].append(place) }
                if test.kind == .suite || test.kind == .subclass, let name = test.names.last {
                    classes[name, default: []].append(place)
                }
            }
        }
    }

    /// Where several classes have a base's name, a test is there once for each of them that has it.
    var inheritedTests: [InheritedTest] {
        classes.sorted { $0.key < $1.key }.flatMap(\.value).flatMap { inherited(by: $0, below: []) }
    }

    private subscript(place: Place) -> DeclaredTest { files[place.file].tests[place.test] }

    /// - Parameter heirs: The classes that led here, so that a circle of bases ends.
    private func inherited(by heir: Place, below heirs: [Place]) -> [InheritedTest] {
        guard !self[heir].bases.isEmpty else { return [] }
        var taken = Set(ownTests(of: heir).map(\.name))
        return self[heir].bases.flatMap { name -> [InheritedTest] in
            let named = (classes[name] ?? []).filter {
                $0 != heir && !heirs.contains($0) && files[$0.file].language == files[heir.file].language
            }
            let near = named.filter { $0.file == heir.file }
            // Among many classes of one name, each with that name for its base, the ways through them are too many.
            let passed = heirs + [heir] + named
            let tests = (near.isEmpty ? named : near).flatMap { base in
                (ownTests(of: base) + inherited(by: base, below: passed)).filter { !taken.contains($0.name) }
                    .map { InheritedTest(heir: heir, name: $0.name, sources: $0.sources + [base]) }
            }
            taken.formUnion(tests.map(\.name))
            return tests
        }
    }

    /// In Swift, also those of its extensions in other files.
    private func ownTests(of owner: Place) -> [InheritedTest] {
        let names = self[owner].names
        let isExtensible = files[owner.file].language == .swift && classes[names.last ?? ""]?.count == 1
        return (members[names] ?? []).filter { $0.file == owner.file || isExtensible }.map {
            InheritedTest(heir: owner, name: self[$0].names.last ?? "", sources: [$0])
        }
    }
}
