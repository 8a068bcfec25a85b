import MusterModel

/// The most that one specification's package may hold. Every file is made in memory before the first is written, and
/// each requirement stands in several.
package enum GenerationLimits {
    package static let requirements: Int = 50_000
    package static let textSize: Int = 8 << 20

    package static func check(_ requirements: [Requirement], of path: String) throws(Failure) {
        let size = requirements.reduce(0) { size, requirement in
            let texts = [requirement.sentence, requirement.context, requirement.term, requirement.sectionTitle]
            return (texts.compactMap { $0 } + requirement.items).reduce(size) { $0 + $1.utf8.count }
        }
        guard requirements.count > Self.requirements || size > textSize else { return }
        throw Failure(
            path: path,
            "a package holds at most \(Self.requirements) requirements with \(textSize >> 20) MiB of text, and this document "
                + "has \(requirements.count) with \(size >> 20) MiB; split it, or use 'muster extract'")
    }
}
