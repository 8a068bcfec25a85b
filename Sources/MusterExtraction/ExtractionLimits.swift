/// Each requirement repeats its sentence, its context and its list, so without these bounds a small input could ask
/// for a result of any size.
package enum ExtractionLimits {
    package static let keywordsInSentence: Int = 250
    /// The bytes of a sentence that has a keyword.
    package static let sentenceSize: Int = 1 << 20
    package static let requirements: Int = 250_000
    /// The bytes of all requirements' text together.
    package static let resultSize: Int = 128 << 20
}
