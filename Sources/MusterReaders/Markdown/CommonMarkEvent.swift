internal import CCMark
import CStandard

/// One step of a walk through a CommonMark document.
struct CommonMarkEvent {
    enum Kind {
        case paragraph, heading, item, quote, list, image, link, text, codeSpan, lineBreak, inlineTag, code, html, other
    }

    let kind: Kind
    let isEntering: Bool
    fileprivate let node: OpaquePointer

    var line: Int { Int(cmark_node_get_start_line(node)) }
    var lastLine: Int { Int(cmark_node_get_end_line(node)) }
    var headingLevel: Int { Int(cmark_node_get_heading_level(node)) }

    var address: String { cmark_node_get_url(node).map { String(cString: $0) } ?? "" }

    var linkTitle: String { cmark_node_get_title(node).map { String(cString: $0) } ?? "" }
    var hasChildren: Bool { cmark_node_first_child(node) != nil }

    /// Whether a list is indented under the one before it, though too little for CommonMark to nest it.
    var isIndentedUnderList: Bool { Self.isList(node, indentedUnder: cmark_node_previous(node)) }

    private static func isList(_ inner: OpaquePointer?, indentedUnder outer: OpaquePointer?) -> Bool {
        cmark_node_get_type(inner) == CMARK_NODE_LIST && cmark_node_get_type(outer) == CMARK_NODE_LIST
            && cmark_node_get_start_column(inner) >= cmark_node_get_start_column(outer) + 2
    }

    /// The first number of an ordered list.
    var listStart: Int? {
        cmark_node_get_list_type(node) == CMARK_ORDERED_LIST ? Int(cmark_node_get_list_start(node)) : nil
    }

    /// The number of an item that is its ordered list's only one.
    var loneItemNumber: Int? {
        let list = cmark_node_parent(node)
        guard cmark_node_get_list_type(list) == CMARK_ORDERED_LIST,
            cmark_node_first_child(list) == cmark_node_last_child(list)
        else { return nil }
        // cmark cuts one list in two where another is indented too little to nest in it.
        let isCut =
            Self.isList(cmark_node_next(list), indentedUnder: list)
            || Self.isList(cmark_node_previous(list), indentedUnder: list)
        return isCut ? nil : Int(cmark_node_get_list_start(list))
    }

    /// Valid during the walk only.
    var literal: UnsafeBufferPointer<UInt8> {
        guard let start = cmark_node_get_literal(node) else { return UnsafeBufferPointer(start: nil, count: 0) }
        return UnsafeBufferPointer(
            start: UnsafeRawPointer(start).assumingMemoryBound(to: UInt8.self), count: strlen(start))
    }

    /// Parses `text` with cmark and visits its nodes in order, without recursion.
    static func walk<Failure>(_ text: [UInt8], visit: (CommonMarkEvent) throws(Failure) -> Void) throws(Failure) {
        try CommonMarkMemory.with { allocator throws(Failure) in
            let document = parse(text, with: allocator)
            defer { cmark_node_free(document) }
            let iterator = cmark_iter_new(document)
            defer { cmark_iter_free(iterator) }
            while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE,
                let node = cmark_iter_get_node(iterator)
            {
                try visit(CommonMarkEvent(kind: kind(of: node), isEntering: event == CMARK_EVENT_ENTER, node: node))
            }
        }
    }

    private static func parse(_ text: [UInt8], with allocator: UnsafeMutablePointer<cmark_mem>) -> OpaquePointer? {
        let parser = cmark_parser_new_with_mem(CMARK_OPT_SOURCEPOS, allocator)
        defer { cmark_parser_free(parser) }
        text.withUnsafeBytes {
            cmark_parser_feed(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
        }
        return cmark_parser_finish(parser)
    }

    private static func kind(of node: OpaquePointer) -> Kind {
        switch cmark_node_get_type(node) {
        case CMARK_NODE_TEXT: .text
        case CMARK_NODE_CODE: .codeSpan
        case CMARK_NODE_LINK: .link
        case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: .lineBreak
        case CMARK_NODE_PARAGRAPH: .paragraph
        case CMARK_NODE_HEADING: .heading
        case CMARK_NODE_ITEM: .item
        case CMARK_NODE_LIST: .list
        case CMARK_NODE_BLOCK_QUOTE: .quote
        case CMARK_NODE_IMAGE: .image
        case CMARK_NODE_HTML_INLINE: .inlineTag
        case CMARK_NODE_HTML_BLOCK: .html
        case CMARK_NODE_CODE_BLOCK: .code
        default: .other
        }
    }
}
