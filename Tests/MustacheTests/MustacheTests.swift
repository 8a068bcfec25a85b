import Foundation
import Mustache
import Testing

struct MustacheTests {
    static let specification = URL(filePath: #filePath).appending(path: "../../../../shared/corpus/mustache")
        .standardized

    func render(_ template: String, _ data: TemplateValue = [:], partials: [String: String] = [:]) throws -> String {
        var mustache = Mustache(sizeLimit: 1 << 16) { $0 == "main" ? template : partials[$0] }
        let bytes = try mustache.render("main", with: data) { text in
            [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")].reduce(text) {
                $0.replacing($1.0, with: $1.1)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    @Test(
        .enabled(if: FileManager.default.fileExists(atPath: specification.path)),
        arguments: ["comments", "delimiters", "interpolation", "inverted", "partials", "sections"])
    func passesTheSpecification(module: String) throws {
        struct File: Decodable {
            var tests: [Case]
        }
        struct Case: Decodable {
            var name: String
            var data: Decoded
            var template: String
            var partials: [String: String]?
            var expected: String
        }
        let url = Self.specification.appending(path: module + ".json")
        let cases = try JSONDecoder().decode(File.self, from: Data(contentsOf: url)).tests
        #expect(cases.count >= 12)
        for test in cases {
            #expect(
                try render(test.template, test.data.value, partials: test.partials ?? [:]) == test.expected,
                "\(test.name)")
        }
    }

    @Test func fillsSectionsAndIndentsPartials() throws {
        let template = "{{! note }}\n{{#rows}}\n  {{> row}}\n{{/rows}}\n{{^none}}{{=| |=}}|&title.text||/none|"
        let rows: [TemplateValue] = [["name": "<a>"], ["name": "b\nc"]]
        let data: TemplateValue = ["rows": rows, "title": ["text": "<t>"] as TemplateValue]
        #expect(try render(template, data, partials: ["row": "- {{name}}\n"]) == "  - &lt;a&gt;\n  - b\nc\n<t>")
    }

    @Test(arguments: [
        ("a\n{{#x}}\nb", 2, "the section 'x' is never closed"),
        ("{{#x}}\n\n{{/y}}", 3, "the open section is 'x', from line 1"),
        ("{{!\n}}\n{{/x}}", 3, "none is open"),
        ("\n{{x", 2, "never closed with '}}'"),
        ("{{{x}}", 1, "never closed with '}}}'"),
        ("{{}}", 1, "must hold one name"),
        ("{{=x=}}", 1, "two short delimiters"),
        ("\n{{> main}}", 2, "does a partial include itself?"),
        (String(repeating: "{{#x}}", count: 101), 1, "nested more than 100 deep"),
    ])
    func anErrorHasItsLine(template: String, line: Int, cause: String) throws {
        let error = try #require(throws: TemplateError.self) { try render(template) }
        #expect(error.line == line)
        #expect(error.message.contains(cause))
    }

    @Test func exponentialExpansionIsStopped() throws {
        let partials = Dictionary(uniqueKeysWithValues: (0..<60).map { ("p\($0)", "{{>p\($0 + 1)}}{{>p\($0 + 1)}}") })
        let error = try #require(throws: TemplateError.self) { try render("{{>p0}}", partials: partials) }
        #expect(error.message.contains("size limit"))
    }
}

private struct Decoded: Decodable {
    var value: TemplateValue

    init(from decoder: any Decoder) throws {
        let json = try decoder.singleValueContainer()
        if json.decodeNil() {
            value = .null
        } else if let flag = try? json.decode(Bool.self) {
            value = .flag(flag)
        } else if let number = try? json.decode(Int.self) {
            value = number.templateValue
        } else if let number = try? json.decode(Double.self) {
            value = .text(String(number))
        } else if let text = try? json.decode(String.self) {
            value = .text(text)
        } else if let list = try? json.decode([Decoded].self) {
            value = .list(list.map(\.value))
        } else {
            value = .fields(try json.decode([String: Decoded].self).map { (VariableName($0), $1.value) })
        }
    }
}
