/// An id that the document itself gives a statement, such as `MQTT-3.1.0-1`. It is no part of the statement's text.
package struct Mark: Hashable, Sendable {
    package var name: String
    /// The part of the document's text that it names: a sentence, a block or several blocks.
    package var range: Range<Int>

    package init(name: String, range: Range<Int>) {
        self.name = name
        self.range = range
    }
}
