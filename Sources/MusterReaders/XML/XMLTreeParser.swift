internal import CLibXML2
import MusterModel

/// Runs libxml2's SAX parser. No option that loads anything is set, and no external entity is ever handed to libxml2,
/// so a document cannot make it open a file or a URL.
final class XMLTreeParser {
    private var tree = XMLTree()
    private var open: [Int] = []
    private var failure: Diagnostic?
    private var expansion = 0
    private var latestLine = 1
    private var tags = HashedTable<XMLTag>(capacity: 128)
    private var attributeNames = HashedTable<XMLAttribute?>(capacity: 128)
    private var warnedEntities: Set<String> = []
    /// An entity's body is parsed in a context of its own, whose lines count from 1.
    private let root: xmlParserCtxtPtr

    private init(root: xmlParserCtxtPtr) {
        self.root = root
    }

    static func parse(_ bytes: [UInt8], ignoringDeclaredEncoding: Bool) throws(Diagnostic) -> XMLTree {
        guard LibXML2.isReady, let context = xmlNewParserCtxt(), let handler = context.pointee.sax else {
            throw .error(line: 1, "libxml2 could not start")
        }
        defer { xmlFreeParserCtxt(context) }
        // An error of encoding comes with no context, and libxml2 would print it. This holds for one thread.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        let parser = XMLTreeParser(root: context)
        parser.tree.text.reserveCapacity(bytes.count)
        parser.tree.nodes.reserveCapacity(bytes.count / 24)
        context.pointee._private = Unmanaged.passUnretained(parser).toOpaque()
        installCallbacks(in: handler)
        // HUGE lifts libxml2's own limits, which are lower than the stated ones; the callbacks enforce those.
        var options = XML_PARSE_NONET.rawValue | XML_PARSE_HUGE.rawValue | XML_PARSE_NOCDATA.rawValue
        if ignoringDeclaredEncoding { options |= XML_PARSE_IGNORE_ENC.rawValue }
        let document = bytes.withUnsafeBytes { buffer in
            let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self)
            return xmlCtxtReadMemory(context, start, Int32(buffer.count), nil, nil, Int32(options))
        }
        defer { xmlFreeDoc(document) }
        if let failure = parser.failure { throw failure }
        guard document != nil, !parser.tree.nodes.isEmpty else { throw .error(line: parser.line, "ill-formed XML") }
        return parser.tree
    }

    private static func installCallbacks(in handler: UnsafeMutablePointer<xmlSAXHandler>) {
        handler.pointee.startElementNs = { context, name, _, _, _, _, count, _, attributes in
            XMLTreeParser.of(context)?.start(
                name, UnsafeBufferPointer(start: attributes, count: Int(count) * 5), context)
        }
        handler.pointee.endElementNs = { context, _, _, _ in XMLTreeParser.of(context)?.end() }
        handler.pointee.characters = { context, start, count in
            XMLTreeParser.of(context)?.add(UnsafeBufferPointer(start: start, count: Int(count)), context)
        }
        handler.pointee.ignorableWhitespace = handler.pointee.characters
        handler.pointee.cdataBlock = nil
        handler.pointee.reference = nil
        handler.pointee.externalSubset = nil
        handler.pointee.resolveEntity = nil
        handler.pointee.comment = { context, text in XMLTreeParser.of(context)?.addComment(XMLTreeParser.string(text)) }
        handler.pointee.processingInstruction = { context, target, data in
            XMLTreeParser.of(context)?.addInstruction(XMLTreeParser.string(target), XMLTreeParser.string(data))
        }
        handler.pointee.getEntity = { context, name in XMLTreeParser.of(context)?.entity(named: name, context) }
        handler.pointee.getParameterEntity = { context, name in
            XMLTreeParser.of(context)?.charge(xmlSAX2GetParameterEntity(context, name), context)
        }
        handler.pointee.serror = { context, error in
            guard let error = error?.pointee, error.level == XML_ERR_FATAL, let parser = XMLTreeParser.of(context)
            else { return }
            let cause = error.message.map { Array(String(cString: $0).utf8).collapsed } ?? "unknown cause"
            parser.fail(.error(line: parser.line, "ill-formed XML: \(cause)"), nil)
        }
    }

    private static func of(_ context: UnsafeMutableRawPointer?) -> XMLTreeParser? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged.fromOpaque($0).takeUnretainedValue()
        }
    }

    private static func string(_ text: UnsafePointer<xmlChar>?) -> String { text.map { String(cString: $0) } ?? "" }

    private var line: Int { max(1, Int(root.pointee.inputTab?.pointee?.pointee.line ?? 1)) }

    private func fail(_ diagnostic: Diagnostic, _ context: UnsafeMutableRawPointer?) {
        failure = failure ?? diagnostic
        if let context { xmlStopParser(context.assumingMemoryBound(to: xmlParserCtxt.self)) }
    }

    private func start(
        _ name: UnsafePointer<xmlChar>?, _ attributes: UnsafeBufferPointer<UnsafePointer<xmlChar>?>,
        _ context: UnsafeMutableRawPointer?
    ) {
        guard let name else { return }

        let tag = Self.remembered(name, in: &tags) { XMLTag(rawValue: $0) ?? .other }
        if tree.nodes.isEmpty, tag != .rfc {
            return fail(ForeignFormat.otherXML(root: Self.string(name), line: line), context)
        }
        guard open.count < ReadingLimits.nesting else { return fail(ReadingLimits.tooDeep(line: line), context) }
        guard tree.nodes.count < ReadingLimits.xmlNodes else {
            return fail(ReadingLimits.tooManyNodes(line: line), context)
        }
        var node = XMLNode(tag: tag, line: line, lastLine: line, end: tree.nodes.count + 1)
        for first in stride(from: 0, to: attributes.count, by: 5) {
            guard let key = attributes[first], let from = attributes[first + 3], let to = attributes[first + 4] else {
                continue
            }
            noteKeywords(inAttribute: UnsafeBufferPointer(start: from, count: to - from))
            let known = Self.remembered(key, in: &attributeNames, XMLAttribute.init)
            if let known {
                node.attributes.append((known, value(UnsafeBufferPointer(start: from, count: to - from), context)))
            }
        }
        latestLine = line
        open.append(tree.nodes.count)
        tree.nodes.append(node)
    }

    /// libxml2 interns names, so a name's address stands for it.
    private static func remembered<Value>(
        _ name: UnsafePointer<xmlChar>, in table: inout HashedTable<Value>, _ make: (String) -> Value
    ) -> Value {
        let address = UInt64(UInt(bitPattern: name))
        if let known = table[address] { return known }
        let value = make(string(name))
        table[address, default: value] = value
        return value
    }

    /// libxml2 leaves the references in an attribute to its caller.
    private func value(_ raw: UnsafeBufferPointer<xmlChar>, _ context: UnsafeMutableRawPointer?) -> String {
        guard raw.contains(UInt8(ascii: "&")) else { return String(decoding: raw, as: UTF8.self) }
        var text: [UInt8] = []
        expand(raw, into: &text, depth: 0, context)
        return String(decoding: text, as: UTF8.self)
    }

    private func expand(
        _ raw: UnsafeBufferPointer<xmlChar>, into text: inout [UInt8], depth: Int, _ context: UnsafeMutableRawPointer?
    ) {
        guard depth < ReadingLimits.nesting else { return fail(ReadingLimits.tooDeep(line: line), context) }
        var rest = raw[...]
        // A failure stops the parser, which frees the bytes that are being read here.
        while failure == nil {
            guard let start = rest.firstIndex(where: { $0 == "&" }),
                let end = rest[start...].firstIndex(where: { $0 == ";" })
            else { return text += rest }
            text += rest[..<start]
            let name = String(decoding: rest[start + 1..<end], as: UTF8.self)
            rest = rest[(end + 1)...]
            if name.hasPrefix("#") {
                let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
                text += String(code.flatMap(Unicode.Scalar.init) ?? "\u{FFFD}").utf8
            } else if let predefined = xmlGetPredefinedEntity(name) {
                text += Self.string(predefined.pointee.content).utf8
            } else if let entity = entity(named: name, context)?.pointee {
                let content = UnsafeBufferPointer(start: entity.content, count: Int(entity.length))
                expand(content, into: &text, depth: depth + 1, context)
            }
        }
    }

    private func end() {
        guard let index = open.popLast() else { return }
        tree.nodes[index].end = tree.nodes.count
        tree.nodes[index].lastLine = line
    }

    private func add(_ characters: UnsafeBufferPointer<xmlChar>, _ context: UnsafeMutableRawPointer?) {
        guard failure == nil else { return }
        let start = tree.text.count
        tree.text.append(contentsOf: characters)
        let line = line
        var breaks = tree.text.count(of: "\n", from: start)
        // A line feed from an entity or from "&#10;" is no line of the input.
        let previousLine = latestLine
        latestLine = line
        if context != UnsafeMutableRawPointer(root) || line - breaks < previousLine {
            for index in start..<tree.text.count where tree.text[index].isBlank { tree.text[index] = .space }
            breaks = 0
        }
        let index = tree.nodes.count
        tree.nodes.append(
            XMLNode(
                tag: .characters, line: line - breaks, lastLine: line, end: index + 1, text: start..<tree.text.count))
        if index >= ReadingLimits.xmlNodes {
            fail(ReadingLimits.tooManyNodes(line: line), nil)
        }
    }

    private func noteKeywords(inAttribute value: UnsafeBufferPointer<xmlChar>) {
        // Most capitals in an attribute are the name of a cited RFC.
        guard !value.starts(with: "RFC".utf8), value.count(where: { $0.isUppercaseLetter }) >= 3,
            Array(value).hasKeyword(in: value.indices)
        else { return }
        tree.markupWithKeywords.append(min(latestLine, line)...line)
    }

    private func addComment(_ text: String) {
        tree.comments.append(line - text.utf8.count { $0 == "\n" }...line)
    }

    private func addInstruction(_ target: String, _ data: String) {
        if data.hasKeyword { tree.markupWithKeywords.append(min(latestLine, line)...line) }
        guard target == "rfc", data.hasPrefix("include") else { return }
        warnOfUnread("the include instruction", source: data)
    }

    private func warnOfUnread(_ what: String, source: String) {
        let isInReferences = open.contains { tree.nodes[$0].tag == .references }
        if let warning = UnreadContent.warning(what, source: source, isInReferences: isInReferences, line: line) {
            tree.warnings.append(warning)
        }
    }

    private func entity(named name: UnsafePointer<xmlChar>?, _ context: UnsafeMutableRawPointer?) -> xmlEntityPtr? {
        guard let document = root.pointee.myDoc else { return nil }
        let declared = xmlGetDocEntity(document, name)
        // While it reads the DTD, libxml2 asks only in order to keep the declaration's source.
        guard root.pointee.inSubset == 0 else { return charge(declared, context) }
        if let declared, declared.pointee.etype == XML_INTERNAL_GENERAL_ENTITY { return charge(declared, context) }

        let text = Self.string(name)
        if let declared {
            if warnedEntities.insert(text).inserted {
                warnOfUnread("the external entity &\(text);", source: Self.string(declared.pointee.SystemID))
            }
            return declare("muster.unread", as: "", in: document)
        }
        if let characters = NamedCharacter.text(of: text) {
            return declare(text, as: characters.unicodeScalars.map { "&#\($0.value);" }.joined(), in: document)
        }
        if !open.contains(where: { tree.nodes[$0].tag == .references }) {
            tree.warnings.append(
                .warning(line: line, "the entity &\(text); is not declared in this file, so its text is missing"))
        }
        return declare(text, as: "&#38;\(text);", in: document)
    }

    private func declare(_ name: String, as content: String, in document: xmlDocPtr) -> xmlEntityPtr? {
        if document.pointee.intSubset == nil { xmlCreateIntSubset(document, "rfc", nil, nil) }
        return xmlGetDocEntity(document, name)
            ?? xmlAddDocEntity(document, name, Int32(XML_INTERNAL_GENERAL_ENTITY.rawValue), nil, nil, content)
    }

    private func charge(_ entity: xmlEntityPtr?, _ context: UnsafeMutableRawPointer?) -> xmlEntityPtr? {
        // Each reference costs a parser's set-up, however short its text.
        expansion += Int(entity?.pointee.length ?? 0) + 64
        guard expansion > ReadingLimits.entityExpansion || failure != nil else { return entity }
        let limit = ReadingLimits.entityExpansion >> 20
        fail(.error(line: line, "entities expand to more than \(limit) MiB, which is muster's limit"), context)
        return nil
    }
}
