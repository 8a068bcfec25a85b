import Mustache
import MusterModel
import MusterTemplates

/// Decides what becomes of each of a module's files of tests. Every byte outside an untouched stub and the notice stays,
/// apart from an import that went out of use with the stubs.
package struct StubPlanner {
    private struct Destination {
        var name: String
        var heading: Heading?
        var members: [TrackedRequirement] = []
    }

    private let renderer: StubRenderer
    private let folder: String
    private let existing: [StubFile]
    /// By name, in lower case. A module cannot have two files of one name, so stubs follow their file into a subfolder.
    private let filesByName: [String: Int]

    private var pack: Pack { renderer.pack }
    private var module: String { renderer.specification.name }

    package init(_ renderer: StubRenderer, folder: String, existing: [StubFile]) {
        self.renderer = renderer
        self.folder = folder
        self.existing = existing
        // The one nearest to the folder wins.
        filesByName = Dictionary(existing.indices.map { (existing[$0].name.lowercased(), $0) }) {
            existing[$1].path.utf8.count < existing[$0].path.utf8.count ? $1 : $0
        }
    }

    /// The files that change.
    ///
    /// - Parameters:
    ///   - tested: The ids whose test is someone's own, and which so get no stub.
    ///   - renamed: For each id that was renamed, the one that took its place.
    package func files(
        tested: Set<RequirementID>, renamed: [RequirementID: RequirementID], _ templates: inout TemplateSet
    ) throws(TemplateError) -> [RenderedFile] {
        var destinations = try destinations(except: tested, renamed: renamed, &templates)
        var files: [RenderedFile] = []
        for (index, file) in existing.enumerated() {
            let key = file.name.lowercased()
            let destination = filesByName[key] == index ? destinations.removeValue(forKey: key) : nil
            if let revised = try revise(file, toHold: destination, renamed: renamed, &templates) {
                files.append(revised)
            }
        }
        for (_, destination) in destinations.sorted(by: { $0.key < $1.key }) {
            let (header, footer) = try renderer.frame(ofFile: destination.name, for: destination.heading, &templates)
            let stubs = try stubs(for: destination.members, inFile: destination.name, &templates)
            files.append(RenderedFile(path(of: destination.name), header + stubs + footer, .edit(nil)))
        }
        if pack.isSwift { files += try swiftSupport(besides: files, &templates) }
        return files
    }

    private func path(of name: String) -> String { folder == "." ? name : folder + "/" + name }

    /// The requirements that need a stub, by their file's name in lower case.
    private func destinations(
        except tested: Set<RequirementID>, renamed: [RequirementID: RequirementID], _ templates: inout TemplateSet
    ) throws(TemplateError) -> [String: Destination] {
        let sections = renderer.specification.requirements.groupedBySection(\.requirement.heading)
        let names = pack.fileNames(for: sections.map(\.heading), of: module)
        var destinations: [String: Destination] = [:]
        var usableNames: [String: String] = [:]
        for (heading, members) in sections {
            let untested = members.filter { !tested.contains($0.id) }
            guard !untested.isEmpty, let usual = names[heading] else { continue }
            var (name, number) = (usableNames[usual] ?? usual, 1)
            while usableNames[usual] == nil, let index = filesByName[name.lowercased()],
                try !canTakeStubs(existing[index], of: heading, &templates)
            {
                number += 1
                name = pack.fileName(usual, numbered: number)
            }
            usableNames[usual] = name
            destinations[name.lowercased(), default: Destination(name: name, heading: heading)].members += untested
        }
        return destinations
    }

    private func canTakeStubs(_ file: StubFile, of heading: Heading, _ templates: inout TemplateSet)
        throws(TemplateError)
        -> Bool
    {
        guard !pack.isSwift else { return true }
        guard file.rule != nil, pack.requiredImport.map({ file.bytes.contains($0.text.utf8) }) != false else {
            return false
        }
        let footer = try renderer.frame(ofFile: file.name, for: heading, &templates).footer
        return Self.start(of: footer, in: file.bytes) != nil
    }

    private func stubs(for members: [TrackedRequirement], inFile name: String, _ templates: inout TemplateSet)
        throws(TemplateError) -> [UInt8]
    {
        let seal = StubSeal(module: module, fileName: name, pack: pack)
        var bytes: [UInt8] = []
        for member in members { bytes += seal.sealing(try renderer.stub(for: member, &templates)) }
        // Otherwise each run would add them all again.
        guard pack.isSwift || members.isEmpty || !pack.syntax.tests(in: Array(bytes.prefix(1 << 20))).isEmpty else {
            throw TemplateError(
                template: pack.stubTemplate, line: 1,
                message:
                    "muster would not find this test again; check {{testName}} here, and 'declarations' in the pack")
        }
        return bytes
    }

    /// Nil where the file stays as it is.
    private func revise(
        _ file: StubFile, toHold destination: Destination?, renamed: [RequirementID: RequirementID],
        _ templates: inout TemplateSet
    ) throws(TemplateError) -> RenderedFile? {
        let members = destination?.members ?? []
        var homeless = Dictionary(members.map { ($0.id, $0) }) { first, _ in first }
        let seal = StubSeal(module: module, fileName: file.name, pack: pack)
        var (bytes, copied): ([UInt8], Int) = ([], 0)
        func replace(_ lines: Range<Int>, with text: [UInt8]) {
            let span = file.lines.span(of: lines)
            bytes += file.bytes[copied..<span.lowerBound]
            bytes += text.endingLines(like: file.bytes)
            copied = span.upperBound
        }
        var notice = file.notice.flatMap { $0.rule == renderer.rule ? nil : $0.lines }
        func replaceNotice(before line: Int) {
            guard let lines = notice, lines.upperBound <= line else { return }
            replace(lines, with: renderer.rule.notice(of: module, in: pack).utf8 + [.lineFeed])
            notice = nil
        }
        for stub in file.untouched {
            replaceNotice(before: stub.lines.lowerBound)
            let gap = file.lines.startOfGap(before: stub.lines.lowerBound)
            guard let member = stub.id.flatMap({ homeless.removeValue(forKey: renamed[$0] ?? $0) }) else {
                replace(gap..<stub.lines.upperBound, with: [])
                continue
            }
            let text = Array(seal.sealing(try renderer.stub(for: member, &templates)).drop { $0 == .lineFeed })
            if !text.isSameText(as: Array(file.bytes[file.lines.span(of: stub.lines)])) {
                replace(stub.lines, with: text)
            }
        }
        replaceNotice(before: .max)
        bytes += file.bytes[copied...]

        if !homeless.isEmpty {
            let (header, footer) = try renderer.frame(ofFile: file.name, for: destination?.heading, &templates)
            let end = Self.start(of: footer, in: bytes) ?? bytes.count
            var addition: [UInt8] = end == 0 || bytes[end - 1] == .lineFeed ? [] : [.lineFeed]
            if file.lacksHeader { addition += end == 0 ? header : withoutNotice(header) }
            addition += try stubs(for: members.filter { homeless[$0.id] != nil }, inFile: file.name, &templates)
            bytes.insert(contentsOf: addition.endingLines(like: file.bytes), at: end)
        } else if members.isEmpty, !file.untouched.isEmpty {
            if try isOnlyFrame(bytes, of: file, &templates) {
                return RenderedFile(file.path, bytes, .discard(file.bytes))
            }
            bytes = try withoutUnusedImport(bytes, of: file, &templates)
        }
        return bytes == file.bytes ? nil : RenderedFile(file.path, bytes, .edit(file.bytes))
    }

    /// The notice speaks of a whole file, so it does not go into the middle of someone's own.
    private func withoutNotice(_ header: [UInt8]) -> [UInt8] {
        header.replacing(Array(renderer.rule.notice(of: module, in: pack).utf8) + [.lineFeed], with: [])
    }

    /// Where the footer stands, if `source` ends with it.
    private static func start(of footer: [UInt8], in source: [UInt8]) -> Int? {
        let text = Array(footer[footer.trimmed(footer.indices)]).endingLines(like: source)
        guard !text.isEmpty else { return source.count }
        let end = source.trimmed(source.indices).upperBound
        guard source[..<end].suffix(text.count).elementsEqual(text) else { return nil }
        let lineStart = source.skipBack(in: 0..<end - text.count) { $0.isOne(of: " \t") }
        return source[orZero: lineStart - 1] == .lineFeed ? lineStart : nil
    }

    private func isOnlyFrame(_ rest: [UInt8], of file: StubFile, _ templates: inout TemplateSet) throws(TemplateError)
        -> Bool
    {
        func lines(_ bytes: [UInt8]) -> [ArraySlice<UInt8>] { bytes.withLineFeeds.split(separator: .lineFeed) }
        func isFrame(for heading: Heading?) throws(TemplateError) -> Bool {
            let (header, footer) = try renderer.frame(ofFile: file.name, for: heading, &templates)
            return lines(header + footer) == lines(rest)
        }
        if try isFrame(for: nil) { return true }
        // A user's header may name the section, which a retired requirement still knows.
        let id = file.untouched.first?.id
        return try isFrame(for: renderer.specification.retired.first { $0.id == id }?.requirement.heading)
    }

    /// Go refuses to compile a file with an import that it does not use.
    private func withoutUnusedImport(_ rest: [UInt8], of file: StubFile, _ templates: inout TemplateSet)
        throws(TemplateError) -> [UInt8]
    {
        guard let needed = pack.requiredImport, !rest.contains(needed.use.utf8) else { return rest }
        let header = try renderer.frame(ofFile: file.name, for: nil, &templates).header
        let lines = SourceLines(rest)
        guard let text = header.split(separator: .lineFeed).last(where: { $0.contains(needed.text.utf8) }),
            let line = lines.indices.first(where: { rest[lines[$0]] == text }),
            !rest[lines[line].upperBound...].contains(Array(needed.use.utf8.filter(\.isLetterOrDigit)))
        else { return rest }
        var rest = rest
        rest.removeSubrange(lines.span(of: lines.startOfGap(before: line)..<line + 1))
        return rest
    }

    /// The tags that the stubs use, and a file for a target that would have none, which SwiftPM refuses.
    private func swiftSupport(besides files: [RenderedFile], _ templates: inout TemplateSet) throws(TemplateError)
        -> [RenderedFile]
    {
        let name = SwiftTags.fileName(of: module)
        let earlier = filesByName[name.lowercased()].map { existing[$0] }
        let use = Array(SwiftTags.prefix(of: module).utf8)
        if earlier.map({ GeneratedMark.isPresent(in: $0.bytes) }) == true
            || (files.map(\.bytes) + existing.map(\.bytes)).contains(where: {
                $0.contains(".tags(".utf8) && $0.contains(use)
            })
        {
            let bytes = try SwiftTags.source(for: renderer.specification, keeping: earlier?.bytes ?? [], &templates)
            return [RenderedFile(earlier?.path ?? path(of: name), bytes, .regenerate)]
        }
        let discarded = files.count { if case .discard = $0.policy { true } else { false } }
        guard renderer.specification.requirements.isEmpty, existing.count == discarded else { return [] }
        let placeholder = "\(module)Tests.swift"
        let header = try renderer.frame(ofFile: placeholder, for: nil, &templates).header
        return [RenderedFile(path(of: placeholder), header, .writeOnce)]
    }
}
