internal import CLibXML2
import CStandard
import MusterModel

/// Runs libxml2's HTML parser over an `HTMLSource`, through its SAX interface. It loads nothing.
final class HTMLTreeParser {
    private var tree = HTMLTree()
    /// The first node holds the whole page, so that text outside `<html>` has a parent too.
    private var open: [Int] = [0]
    private var failure: Diagnostic?
    private var latestLine = 1
    private var latestText: (index: Int, parent: Int?) = (0, nil)
    private let context: htmlParserCtxtPtr

    private init(context: htmlParserCtxtPtr) {
        self.context = context
    }

    static func parse(_ html: [UInt8]) throws(Diagnostic) -> HTMLTree {
        guard LibXML2.isReady, let context = htmlNewParserCtxt(), let handler = context.pointee.sax else {
            throw .error(line: 1, "libxml2 could not start")
        }
        defer { htmlFreeParserCtxt(context) }
        let parser = HTMLTreeParser(context: context)
        parser.tree.text.reserveCapacity(html.count)
        parser.tree.nodes.reserveCapacity(html.count / 24)
        parser.tree.nodes.append(HTMLTree.Node(tag: HTMLElement(name: .block), line: 1, lastLine: 1, end: 1))
        context.pointee._private = Unmanaged.passUnretained(parser).toOpaque()
        installCallbacks(in: handler)
        // The text is UTF-8 by now, whatever it declares. HUGE lifts the limits at which libxml2 stops without a word.
        let options =
            HTML_PARSE_NONET.rawValue | HTML_PARSE_IGNORE_ENC.rawValue | HTML_PARSE_NOERROR.rawValue
            | HTML_PARSE_NOWARNING.rawValue | XML_PARSE_HUGE.rawValue
        let document = html.withUnsafeBytes { buffer in
            htmlCtxtReadMemory(
                context, buffer.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: buffer.count), nil,
                "UTF-8", Int32(options))
        }
        xmlFreeDoc(document)
        if let failure = parser.failure { throw failure }
        while !parser.open.isEmpty { parser.close() }
        return parser.tree
    }

    private static func installCallbacks(in handler: UnsafeMutablePointer<xmlSAXHandler>) {
        handler.pointee = xmlSAXHandler()
        handler.pointee.startElement = { context, name, attributes in
            HTMLTreeParser.of(context)?.start(name, attributes)
        }
        handler.pointee.endElement = { context, _ in
            if let parser = HTMLTreeParser.of(context), parser.open.count > 1 { parser.close() }
        }
        handler.pointee.characters = { context, start, count in
            HTMLTreeParser.of(context)?.add(UnsafeBufferPointer(start: start, count: Int(count)))
        }
        handler.pointee.ignorableWhitespace = handler.pointee.characters
        handler.pointee.cdataBlock = handler.pointee.characters
        handler.pointee.comment = { context, _ in
            if let parser = HTMLTreeParser.of(context) { parser.latestLine = parser.line }
        }
    }

    private static func of(_ context: UnsafeMutableRawPointer?) -> HTMLTreeParser? {
        context?.assumingMemoryBound(to: xmlParserCtxt.self).pointee._private.map {
            Unmanaged.fromOpaque($0).takeUnretainedValue()
        }
    }

    private static func bytes(_ text: UnsafePointer<xmlChar>?) -> UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(
            start: text, count: text.map { strlen(UnsafeRawPointer($0).assumingMemoryBound(to: CChar.self)) } ?? 0)
    }

    private var line: Int { max(latestLine, Int(context.pointee.input?.pointee.line ?? 1)) }

    private func fail(_ diagnostic: Diagnostic) {
        failure = failure ?? diagnostic
        xmlStopParser(context)
    }

    private func start(_ name: UnsafePointer<xmlChar>?, _ attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?) {
        guard open.count <= ReadingLimits.nesting else { return fail(ReadingLimits.tooDeep(line: line)) }
        guard tree.nodes.count < ReadingLimits.xmlNodes else { return fail(ReadingLimits.tooManyNodes(line: line)) }
        let tag = Word(Self.bytes(name))
        let element = HTMLElement(name: HTMLName(tag))
        var node = HTMLTree.Node(tag: element, line: line, lastLine: line, end: tree.nodes.count + 1)
        var pair = attributes
        while let current = pair, let key = current[0] {
            Self.note(Word(Self.bytes(key)), Self.bytes(current[1]), on: &node)
            pair = current + 2
        }
        if tag == "ol", node[.type] == nil { node.attributes.append((.type, "1")) }
        if element.name == .span {
            let isInTooltipLink = open.last.map { tree.name(of: $0) == .link && tree.has(.hasTooltip, $0) } ?? false
            if isInTooltipLink { node.tag.traits.insert(.hasTooltip) } else { node.tag.traits.remove(.hasTooltip) }
        }
        latestLine = line
        open.append(tree.nodes.count)
        tree.nodes.append(node)
    }

    private static func note(_ key: Word, _ value: UnsafeBufferPointer<UInt8>, on node: inout HTMLTree.Node) {
        func keep(as name: HTMLAttribute) { node.attributes.append((name, String(decoding: value, as: UTF8.self))) }
        switch key {
        case "class":
            var rest = value[...]
            while !rest.isEmpty {
                let name = rest.prefix { !$0.isBlank }
                node.tag.traits.formUnion(.of(class: name))
                rest = rest.dropFirst(name.count + 1)
            }
        case "href": keep(as: .href)
        case "id":
            node.tag.traits.formUnion(.of(id: Word(value)))
            keep(as: .id)
        case "name": keep(as: .name)
        case "style":
            let style = value.filter { !$0.isBlank }
            if style.has("display:none", in: style.indices) { node.tag.traits.insert(.hidden) }
            if node.tag.name == .paragraph, style.has("margin", in: style.indices) { keep(as: .style) }
        case "hidden": if Word(value) != "until-found" { node.tag.traits.insert(.hidden) }
        case "role": node.tag.traits.formUnion(.of(role: Word(value)))
        case "content": keep(as: .content)
        case "type" where node.tag.name == .list && value.count == 1: keep(as: .type)
        case "start" where node.tag.name == .list: keep(as: .start)
        case "colspan": keep(as: .colspan)
        case "rowspan": keep(as: .rowspan)
        case "src" where node.tag.name == .frame: keep(as: .source)
        case "data-include":
            node.tag.traits.insert(.include)
            keep(as: .source)
        default: break
        }
    }

    private func close() {
        guard let index = open.popLast() else { return }
        latestLine = line
        tree.nodes[index].end = tree.nodes.count
        tree.nodes[index].lastLine = latestLine
    }

    /// Versions of libxml2 differ in whether they count a piece's lines before or after they hand it over.
    private func add(_ characters: UnsafeBufferPointer<xmlChar>) {
        guard failure == nil else { return }
        let start = tree.text.count
        tree.text.append(contentsOf: characters)
        let breaks = tree.text.lineBreakCount(in: start..<tree.text.count)
        let first = max(latestLine, line - breaks)
        latestLine = first + breaks
        let last = tree.nodes.count - 1
        let followsSibling = tree.name(of: last) == .text && last == latestText.index && open.last == latestText.parent
        if followsSibling, tree.nodes[last].lastLine == first {
            tree.nodes[last].text = tree.nodes[last].text.lowerBound..<tree.text.count
            tree.nodes[last].lastLine = latestLine
            return
        }
        latestText = (last + 1, open.last)
        tree.nodes.append(
            HTMLTree.Node(
                tag: HTMLElement(name: .text), line: first, lastLine: latestLine, end: last + 2,
                text: start..<tree.text.count))
    }
}
