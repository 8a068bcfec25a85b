import MusterGeneration
import MusterModel
import MusterSystem

/// Tells the files of a specification from the others that its folder holds.
enum FolderContents {
    /// Pictures, archives, programs, data and the like, which are not even opened.
    static func isOtherKind(_ path: String) -> Bool {
        let name = Path.name(of: path)
        let parts = name.split(separator: ".")
        if parts.count > 1, let ending = parts.last, otherEndings.contains(Word(ending.utf8)) { return true }
        return ProtectedFiles.storedNames.contains(name) || Path.components(of: path).contains("node_modules")
    }

    /// A repository's own papers: "LICENSE.txt" and "CONTRIBUTING.md", but not "security.md", which can be a chapter.
    static func isPaperwork(_ path: String) -> Bool {
        let stem = Path.name(of: path).prefix { $0 != "." }
        let firstWord = Word(stem.utf8.prefix(while: \.isLetter))
        if ["license", "licence", "copying"].contains(firstWord), !stem.contains(where: \.isLowercase) { return true }
        let isShouted = !stem.contains(where: \.isLowercase)
        return paperwork.contains(Word(stem.utf8)) || isShouted && shoutedPaperwork.contains(Word(stem.utf8))
    }

    /// "license.md" can be a chapter on licences after all, as "LICENSE.md" cannot.
    static func mayBeChapter(_ path: String) -> Bool {
        isNamedAsDocument(path) && Path.name(of: path).prefix { $0 != "." }.contains(where: \.isLowercase)
    }

    /// A schema is no prose, though a document can include it as a listing.
    static func isSchema(_ path: String) -> Bool { path.hasSuffix(".proto") || path.hasSuffix(".yang") }

    static func hasRules(_ bytes: [UInt8]) -> Bool {
        ["MUST", "SHALL", "SHOULD"].contains { bytes.has($0, in: bytes.indices) }
    }

    /// What muster wrote there itself, and what is no text.
    static func isNoSource(_ bytes: [UInt8]) -> Bool {
        bytes.allSatisfy(\.isBlank) || GeneratedMark.isPresent(in: bytes)
    }

    /// Whether a file is named as a document is, so that it is an error if it cannot be read.
    static func isNamedAsDocument(_ path: String) -> Bool {
        path.split(separator: ".").dropFirst().last.map { documentEndings.contains(Word($0.utf8)) } ?? false
    }

    /// As a person would list them: a README or an index first, and "2-terms" before "10-index".
    static func inReadingOrder(_ paths: [String]) -> [String] {
        func key(_ path: String) -> [[UInt8]] {
            Path.components(of: path).map { name in
                if ["readme", "index"].contains(name.prefix { $0 != "." }.lowercased()) { return [] }
                let digits = name.utf8.firstIndex(where: \.isDigit).map { name.utf8[$0...].prefix(while: \.isDigit) }
                guard let digits else { return Array(name.utf8) }
                let padding = repeatElement(UInt8(ascii: "0"), count: max(0, 8 - digits.count))
                return Array(name.utf8[..<digits.startIndex]) + padding + name.utf8[digits.startIndex...]
            }
        }
        return paths.sorted().map { ($0, key($0)) }
            .sorted { $0.1.lexicographicallyPrecedes($1.1) { $0.lexicographicallyPrecedes($1) } }.map(\.0)
    }

    private static let otherEndings: WordSet = """
        png jpg jpeg gif svg ico webp bmp tif tiff eps ai psd drawio excalidraw dot puml mp3 mp4 ttf otf woff woff2 \
        zip gz tgz bz2 xz tar jar bin exe so o a wasm doc docx ppt pptx xls xlsx odt odg \
        json jsonld jsonl yaml yml toml csv tsv lock ini cfg conf pws pem der crt key xsd xsl xslt dtd ttl mustache \
        c h cc cpp hpp cs css go mod sum java js mjs jsx ts tsx kt php pl py rb rs sh swift mk
        """
    private static let documentEndings: WordSet = "md markdown mkd mdx txt html htm bs pdf adoc asciidoc rst mediawiki"
    private static let paperwork: WordSet = """
        license licence copying contributing code_of_conduct code-of-conduct codeowners changelog maintainers makefile \
        dockerfile gemfile
        """
    private static let shoutedPaperwork: WordSet = "notice authors owners security governance patents changes"
}
