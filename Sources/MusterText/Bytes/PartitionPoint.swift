extension Array {
    /// The first index whose element passes, or the end, by binary search. All that pass must follow all that fail.
    @inlinable package func partitionPoint(where passes: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if passes(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
