/// "1 requirement", "2 requirements".
package func counted(_ count: Int, _ singular: String, plural: String? = nil) -> String {
    "\(count) \(count == 1 ? singular : plural ?? singular + "s")"
}

/// "2 stronger, 1 added", without the parts that count nothing.
package func tally(_ parts: [(count: Int, label: String)]) -> String {
    parts.filter { $0.count > 0 }.map { "\($0.count) \($0.label)" }.joined(separator: ", ")
}
