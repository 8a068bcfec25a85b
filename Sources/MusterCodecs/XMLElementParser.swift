internal import CLibXML2
import MusterText

/// Hands over the elements of an XML document as libxml2 meets them. It keeps no text, so a text can have any
/// size, and it opens nothing that the document names.
package final class XMLElementParser {
    /// Valid only during the call that receives it.
    package struct Element {
        package let name: String
        /// 0 for the root.
        package let depth: Int
        /// Five pointers for each: its name, prefix and namespace, and its value's start and end.
        fileprivate let attributes: UnsafeBufferPointer<UnsafePointer<xmlChar>?>

        package subscript(attribute: String) -> String? {
            for first in stride(from: 0, to: attributes.count, by: 5) {
                guard xmlStrEqual(attributes[first], attribute) == 1, let start = attributes[first + 3],
                    let end = attributes[first + 4]
                else { continue }
                return String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
            }
            return nil
        }
    }

    private static var deepestNesting: Int { 200 }

    private let context: xmlParserCtxtPtr
    private let visit: (Element) -> String?
    private var kind = ""
    private var text: ((UnsafeBufferPointer<UInt8>) -> Void)?
    private var leave: ((String) -> Void)?
    private var depth = 0
    private var failure: Diagnostic?

    private init(context: xmlParserCtxtPtr, visit: @escaping (Element) -> String?) {
        self.context = context
        self.visit = visit
    }

    /// - Parameters:
    ///   - kind: What to call the document in a message.
    ///   - visit: Answers why the document is refused, or nil to go on.
    ///   - text: Gets each piece of text.
    ///   - leave: Gets the name of each element that ends.
    package static func parse(
        _ bytes: ArraySlice<UInt8>, as kind: String, visit: @escaping (Element) -> String?,
        text: ((UnsafeBufferPointer<UInt8>) -> Void)? = nil, leave: ((String) -> Void)? = nil
    ) throws(Diagnostic) {
        xmlInitParser()
        guard let context = xmlNewParserCtxt(), let handler = context.pointee.sax else {
            throw .error(line: 1, "libxml2 could not start")
        }
        defer { xmlFreeParserCtxt(context) }
        // An error of encoding comes with no context, and libxml2 would print it. This holds for one thread.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        let parser = XMLElementParser(context: context, visit: visit)
        (parser.kind, parser.text, parser.leave) = (kind, text, leave)
        context.pointee._private = Unmanaged.passUnretained(parser).toOpaque()
        handler.pointee = callbacks(initialized: handler.pointee.initialized)
        // HUGE lifts the limit on a text's size, and NOENT decodes attributes. Both are safe only because the first
        // declaration of an entity stops the parser.
        let options = XML_PARSE_NONET.rawValue | XML_PARSE_HUGE.rawValue | XML_PARSE_NOENT.rawValue
        bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            xmlFreeDoc(xmlCtxtReadMemory(context, start, Int32(clamping: buffer.count), nil, nil, Int32(options)))
        }
        if let failure = parser.failure { throw failure }
    }

    private static func callbacks(initialized: UInt32) -> xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = initialized
        handler.startElementNs = { context, name, _, _, _, _, count, _, attributes in
            XMLElementParser.of(context)?.start(name, UnsafeBufferPointer(start: attributes, count: Int(count) * 5))
        }
        handler.endElementNs = { context, name, _, _ in
            guard let parser = XMLElementParser.of(context) else { return }
            parser.depth -= 1
            parser.leave?(name.map { String(cString: $0) } ?? "")
        }
        handler.characters = { context, start, count in
            XMLElementParser.of(context)?.text?(UnsafeBufferPointer(start: start, count: Int(count)))
        }
        handler.ignorableWhitespace = handler.characters
        handler.entityDecl = { context, _, _, _, _, _ in
            guard let parser = XMLElementParser.of(context) else { return }
            parser.stop("\(parser.kind) cannot declare entities")
        }
        handler.serror = { context, error in
            guard let error = error?.pointee, error.level == XML_ERR_FATAL, let parser = XMLElementParser.of(context)
            else { return }
            let cause = error.message.map { String(cString: $0).prefix { $0 != "\n" } } ?? ""
            parser.failure = parser.failure ?? .error(line: max(1, Int(error.line)), "ill-formed XML: \(cause)")
        }
        return handler
    }

    private static func of(_ context: UnsafeMutableRawPointer?) -> XMLElementParser? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged.fromOpaque($0).takeUnretainedValue()
        }
    }

    private func start(_ name: UnsafePointer<xmlChar>?, _ attributes: UnsafeBufferPointer<UnsafePointer<xmlChar>?>) {
        guard depth < Self.deepestNesting else { return stop("the XML is nested more than \(depth) deep") }
        let element = Element(name: name.map { String(cString: $0) } ?? "", depth: depth, attributes: attributes)
        depth += 1
        if let cause = visit(element) { stop(cause) }
    }

    private func stop(_ cause: String) {
        failure = failure ?? .error(line: max(1, Int(xmlSAX2GetLineNumber(context))), cause)
        xmlStopParser(context)
    }
}
