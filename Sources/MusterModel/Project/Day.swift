/// A day of the Gregorian calendar.
package struct Day: Hashable, Comparable, Sendable, CustomStringConvertible {
    private var year: Int
    private var month: Int
    private var day: Int

    /// Nil unless `text` is YYYY-MM-DD, and the calendar has that day.
    package init?(_ text: String) {
        let parts = text.split(separator: "-", omittingEmptySubsequences: false)
        let numbers = parts.filter { $0.utf8.allSatisfy(\.isDigit) }.compactMap { Int($0) }
        guard parts.map(\.count) == [4, 2, 2], numbers.count == 3 else { return nil }
        (year, month, day) = (numbers[0], numbers[1], numbers[2])
        guard (1...12).contains(month), (1...lengthOfMonth).contains(day) else { return nil }
    }

    /// The day in UTC. Nil before 1970 and after 9999.
    package init?(secondsSince1970 seconds: Int) {
        guard (0..<253_402_300_800).contains(seconds) else { return nil }
        (year, month, day) = (1970, 1, 1 + seconds / 86_400)
        while day > lengthOfMonth {
            day -= lengthOfMonth
            (year, month) = month == 12 ? (year + 1, 1) : (year, month + 1)
        }
    }

    private var lengthOfMonth: Int {
        let isLeapYear = year.isMultiple(of: year.isMultiple(of: 100) ? 400 : 4)
        return [31, isLeapYear ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]
    }

    package var description: String {
        [10_000 + year, 100 + month, 100 + day].map { String($0).dropFirst() }.joined(separator: "-")
    }

    package static func < (lhs: Day, rhs: Day) -> Bool {
        (lhs.year, lhs.month, lhs.day) < (rhs.year, rhs.month, rhs.day)
    }
}
