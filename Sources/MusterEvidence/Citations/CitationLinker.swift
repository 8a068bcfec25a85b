import MusterModel

/// Gives each citation to the specification that it means, and ties it to requirements there.
package struct CitationLinker {
    /// By the specification's name, in the order in which they were added.
    package private(set) var citations: [String: [CodeCitation]] = [:]
    /// How many of Duvet's citations name each document that no specification goes by.
    package private(set) var otherDocuments: [String: Int] = [:]
    /// A code base writes a few addresses hundreds of times.
    private var meanings: [String: (name: DocumentName, specifications: [Int])] = [:]
    private var specifications: [CitedSpecification]
    private let repository: Repository?

    package init(_ specifications: [CitedSpecification], repository: Repository? = nil) {
        self.repository = repository
        self.specifications = specifications
    }

    /// By the place of a citation: the words that give its quote a meaning, and that it leaves out.
    func surroundings(in name: String) -> [String: [String]] {
        specifications.first { $0.name == name }?.surroundings ?? [:]
    }

    /// - Parameter names: The specifications that the file is searched for.
    package mutating func add(_ written: [WrittenCitation], at path: String, for names: [String]) {
        let readers = specifications.indices.filter { names.contains(specifications[$0].name) }
        for citation in written {
            switch citation.form {
            case .ids(let references, let isSure):
                add(citation, naming: references, isSure: isSure, at: path, for: readers)
            case .duvet(let target), .ordinary(let target):
                add(citation, of: target, at: path, for: readers)
            }
        }
    }

    private mutating func meaning(of document: String) -> (name: DocumentName, specifications: [Int]) {
        if let known = meanings[document] { return known }
        let name = DocumentName(document)
        let meaning = (name, specifications.indices.filter { specifications[$0].isMeant(by: name) })
        meanings[document] = meaning
        return meaning
    }

    private mutating func add(_ written: WrittenCitation, of target: Target, at path: String, for readers: [Int]) {
        var meant = Array(specifications.indices)
        if let document = target.document {
            let meaning = meaning(of: document)
            meant = meaning.specifications
            if meant.isEmpty, written.form == .duvet(target) { otherDocuments[meaning.name.text, default: 0] += 1 }
        }
        var found = meant.filter(readers.contains).compactMap { index in
            specifications[index].citation(written, at: path, of: target).map { (specifications[index].name, $0) }
        }
        // A bare "Section 4" says nothing of its document, and two documents can have one file name.
        if target.document == nil, found.count > 1 { return }
        if found.contains(where: { $0.1.state != .broken }) { found.removeAll { $0.1.state == .broken } }
        for (name, citation) in found { file(citation, under: name) }
    }

    private mutating func add(
        _ written: WrittenCitation, naming references: [String], isSure: Bool, at path: String, for readers: [Int]
    ) {
        var named: [Int: [RequirementID]] = [:]
        var broken: [(index: Int, problem: String)] = []
        for reference in references {
            let all = specifications.indices.filter { !specifications[$0].ids(named: reference).isEmpty }
            let owners = all.filter(readers.contains)
            if owners.count == 1 {
                named[owners[0], default: []] += specifications[owners[0]].ids(named: reference)
            } else if owners.count > 1 {
                let choices = owners.map { "\(specifications[$0].name)/\(reference)" }.joined(separator: " or ")
                broken += owners.map { ($0, "say which specification is meant: \(choices)") }
            } else if all.isEmpty, isSure, reference == references.first || reference.contains("-" as Character) {
                broken += unknown(reference, among: readers).map { [$0] } ?? []
            }
        }
        for (index, ids) in named {
            let specification = specifications[index]
            file(
                specification.citation(written, at: path, naming: ids, isAlone: named.count == 1),
                under: specification.name)
        }
        for (index, problem) in broken {
            var citation = CodeCitation(written, at: path, state: .broken)
            citation.problem = problem
            file(citation, under: specifications[index].name)
        }
    }

    private mutating func file(_ citation: CodeCitation, under name: String) {
        var citation = citation
        citation.link = repository?.link(to: citation.path, line: citation.line)
        citations[name, default: []].append(citation)
    }

    /// The specification that was most likely meant, and what to tell the user.
    private func unknown(_ reference: String, among readers: [Int]) -> (index: Int, problem: String)? {
        let prefixed = readers.filter { reference.hasPrefix(specifications[$0].name + "/") }
        let candidates = prefixed.isEmpty ? readers : prefixed
        let text = reference.split(separator: "/").last.map(String.init) ?? reference
        let problem = "no requirement has the id '\(reference)'"
        for index in candidates {
            let specification = specifications[index]
            let near =
                specification.id(ofSlug: text)?.text
                ?? Suggestion.closest(to: text, among: specification.currentIDs.map(\.text).sorted())
            if let near { return (index, problem + "; did you mean '\(near)'?") }
        }
        return candidates.first.map { ($0, problem) }
    }
}
