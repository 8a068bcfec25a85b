import MusterTestSupport

extension SampleDocument {
    enum Format: CaseIterable {
        case text, markdown, xml, html, bikeshed
    }

    /// - Parameter pageLength: For text, the lines on a page.
    func written(as format: Format, width: Int = 69, pageLength: Int = .max) -> String {
        let body = sections.enumerated().flatMap { index, section in
            let passages = section.passages.flatMap { lines(of: $0, as: format, width: width) + [""] }
            return switch format {
            case .text: ["\(index + 1).  \(section.title)", ""] + passages
            case .markdown: ["# \(section.title)", ""] + passages
            case .html: ["<section><h2>\(index + 1). \(section.title)</h2>"] + passages + ["</section>"]
            case .bikeshed: ["# \(section.title) # {#part-\(index)}", ""] + passages
            case .xml: ["<section><name>\(section.title)</name>"] + passages + ["</section>"]
            }
        }
        let text = body.enumerated().map { index, line in
            line + (format == .text && (index + 1) % pageLength == 0 ? Fixture.pageBreak : "\n")
        }.joined()
        return switch format {
        case .text: Fixture.titlePage + text
        case .markdown: "---\ntitle: Kettles\n--- middle\n\n" + text
        case .html: "<!DOCTYPE html>\n<title>Kettles</title>\n" + text
        case .bikeshed: "<pre class=metadata>\nTitle: Kettles\n</pre>\n\n" + text
        case .xml: "<rfc><front><title>Kettles</title></front><middle>\n\(text)</middle></rfc>\n"
        }
    }

    /// As poppler would describe its print.
    func printed(width: Int, pageLength: Int) -> PDFLayout {
        var layout = PDFLayout(pageLength: pageLength)
        for (index, section) in sections.enumerated() {
            layout.heading("\(index + 1) \(section.title)")
            for passage in section.passages {
                let sentences = passage.rules.map(\.sentence)
                layout.paragraph(
                    wrap(([passage.opening] + (passage.isList ? [] : sentences)).joined(separator: " "), width, "", ""))
                for item in sentences where passage.isList { layout.paragraph(wrap(item, width, "• ", ""), left: 120) }
            }
        }
        return layout
    }

    private func lines(of passage: Passage, as format: Format, width: Int) -> [String] {
        let sentences = passage.rules.map(\.sentence)
        let paragraph = ([passage.opening] + (passage.isList ? [] : sentences)).joined(separator: " ")
        let items = passage.isList ? sentences : []
        switch format {
        case .text:
            return wrap(paragraph, width, "   ", "   ") + items.flatMap { [""] + wrap($0, width, "   o  ", "      ") }
        case .markdown, .bikeshed:
            return wrap(paragraph, width, "", "") + [""] + items.flatMap { wrap($0, width, "* ", "  ") }
        case .html:
            return wrap(paragraph, width, "<p>", "  ") + ["<ul>"] + items.flatMap { wrap($0, width, "<li>", "  ") } + [
                "</ul>"
            ]
        case .xml:
            return wrap(paragraph + "</t>", width, "<t>", "  ") + ["<ul>"]
                + items.flatMap { wrap($0 + "</li>", width, "<li>", "  ") } + ["</ul>"]
        }
    }

    private func wrap(_ text: String, _ width: Int, _ firstMargin: String, _ margin: String) -> [String] {
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let last = lines.last, last.utf8.count + word.utf8.count < width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append((lines.isEmpty ? firstMargin : margin) + word)
            }
        }
        return lines
    }
}
