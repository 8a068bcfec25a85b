import CStandard

/// Searches and copies over ranges of a byte buffer. Every pointer that the readers and extraction use is formed here,
/// after a check of the range.
extension [UInt8] {
    @inlinable @inline(__always) func withBytes<Result>(
        in range: Range<Int>, _ body: (UnsafeBufferPointer<UInt8>) -> Result
    ) -> Result {
        precondition(range.lowerBound >= 0 && range.upperBound <= count)
        return withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
    }

    /// The byte at `index`, or zero outside the buffer, which saves look-arounds their own bounds checks.
    @inlinable @inline(__always) package subscript(orZero index: Int) -> UInt8 {
        UInt(bitPattern: index) < UInt(bitPattern: count) ? self[index] : 0
    }

    @inlinable package func find(_ character: Unicode.Scalar, in range: Range<Int>) -> Int? {
        withBytes(in: range) { bytes in
            guard let base = bytes.baseAddress, let hit = memchr(base, Int32(character.value), bytes.count) else {
                return nil
            }
            return range.lowerBound + (UnsafeRawPointer(hit) - UnsafeRawPointer(base))
        }
    }

    /// `text` must not be empty. The search is quickest where its first two characters are a rare pair.
    @inlinable package func find(text: StaticString, in range: Range<Int>) -> Int? {
        let (first, second) = text.withUTF8Buffer { ($0[0], $0.count > 1 ? $0[1] : nil) }
        guard let second else { return find(Unicode.Scalar(first), in: range) }
        if range.count > 1024 { return find(text, inLong: range) }
        var position = range.lowerBound
        while let hit = firstIndex(in: position..<range.upperBound, matching: { ($0 .== first) .& ($1 .== second) }) {
            if has(prefix: text, in: hit..<range.upperBound) { return hit }
            position = hit + 1
        }
        return nil
    }

    /// The C library looks for a rare byte with the widest vectors that the processor has.
    @usableFromInline func find(_ text: StaticString, inLong range: Range<Int>) -> Int? {
        let (first, second) = text.withUTF8Buffer { ($0[0], $0[1]) }
        var position = range.lowerBound
        while let hit = first.isRareInProse
            ? find(Unicode.Scalar(first), in: position..<range.upperBound)
            : firstRareIndex(in: position..<range.upperBound, matching: { ($0 .== first) .& ($1 .== second) })
        {
            if has(prefix: text, in: hit..<range.upperBound) { return hit }
            position = hit + 1
        }
        return nil
    }

    @inlinable package func has(_ text: StaticString, in range: Range<Int>) -> Bool {
        find(text: text, in: range) != nil
    }

    @inlinable @inline(__always) package func has(prefix: StaticString, in range: Range<Int>) -> Bool {
        range.count >= prefix.utf8CodeUnitCount
            && prefix.withUTF8Buffer { wanted in
                withBytes(in: range) { bytes in wanted.indices.allSatisfy { bytes[$0] == wanted[$0] } }
            }
    }

    /// `prefix` must be in lower case.
    @inlinable package func has(caselessPrefix prefix: StaticString, in range: Range<Int>) -> Bool {
        range.count >= prefix.utf8CodeUnitCount
            && prefix.withUTF8Buffer { wanted in
                withBytes(in: range) { bytes in wanted.indices.allSatisfy { bytes[$0].lowercasedLetter == wanted[$0] } }
            }
    }

    @inlinable @inline(__always) package func has(suffix: StaticString, in range: Range<Int>) -> Bool {
        range.count >= suffix.utf8CodeUnitCount
            && has(prefix: suffix, in: range.upperBound - suffix.utf8CodeUnitCount..<range.upperBound)
    }

    @inlinable @inline(__always) package func equals(_ text: StaticString, in range: Range<Int>) -> Bool {
        range.count == text.utf8CodeUnitCount && has(prefix: text, in: range)
    }

    /// The first index in `range` whose byte fails `belongs`, or the range's end.
    @inlinable @inline(__always) package func skip(in range: Range<Int>, while belongs: (UInt8) -> Bool) -> Int {
        withBytes(in: range) { bytes in
            var offset = 0
            while offset < bytes.count, belongs(bytes[offset]) { offset &+= 1 }
            return range.lowerBound &+ offset
        }
    }

    /// The start of the run of bytes that satisfy `belongs` at the end of `range`.
    @inlinable @inline(__always) package func skipBack(in range: Range<Int>, while belongs: (UInt8) -> Bool) -> Int {
        withBytes(in: range) { bytes in
            var offset = bytes.count
            while offset > 0, belongs(bytes[offset &- 1]) { offset &-= 1 }
            return range.lowerBound &+ offset
        }
    }

    @inlinable @inline(__always) package func trimmed(_ range: Range<Int>) -> Range<Int> {
        let start = skip(in: range) { $0.isBlank }
        return start..<skipBack(in: start..<range.upperBound) { $0.isBlank }
    }

    /// The first index in `range` that `matches` flags, testing sixteen at once. It receives the bytes at those
    /// indices and the bytes that follow each; past the end of the buffer they are spaces.
    @inlinable @inline(__always) package func firstIndex(
        in range: Range<Int>, matching matches: (SIMD16<UInt8>, SIMD16<UInt8>) -> SIMDMask<SIMD16<Int8>>
    ) -> Int? {
        precondition(range.lowerBound >= 0 && range.upperBound <= count)
        return withUnsafeBytes { bytes in
            var position = range.lowerBound
            let endOfWholeVectors = bytes.count &- 16
            while position < range.upperBound {
                let (here, next) =
                    position < endOfWholeVectors
                    ? (bytes.vector(at: position), bytes.vector(at: position &+ 1)) : paddedVectors(at: position)
                if let lane = matches(here, next).firstLane {
                    return position &+ lane < range.upperBound ? position &+ lane : nil
                }
                position &+= 16
            }
            return nil
        }
    }

    /// As `firstIndex(in:matching:)`, and quicker where hundreds of bytes lie between two matches.
    @inlinable @inline(__always) package func firstRareIndex(
        in range: Range<Int>, matching matches: (SIMD16<UInt8>, SIMD16<UInt8>) -> SIMDMask<SIMD16<Int8>>
    ) -> Int? {
        let passed = withBytes(in: range) { buffer in
            let bytes = UnsafeRawBufferPointer(buffer)
            @inline(__always) func flags(at offset: Int) -> SIMDMask<SIMD16<Int8>> {
                matches(bytes.vector(at: offset), bytes.vector(at: offset &+ 1))
            }
            var offset = 0
            while offset &+ 64 < bytes.count {
                let all =
                    flags(at: offset) .| flags(at: offset &+ 16) .| flags(at: offset &+ 32) .| flags(at: offset &+ 48)
                guard all.firstLane == nil else { break }
                offset &+= 64
            }
            return offset
        }
        return firstIndex(in: range.lowerBound + passed..<range.upperBound, matching: matches)
    }

    /// For where sixteen bytes or fewer are left.
    @usableFromInline func paddedVectors(at start: Int) -> (SIMD16<UInt8>, SIMD16<UInt8>) {
        var room = SIMD32<UInt8>(repeating: .space)
        return withBytes(in: start..<Swift.min(start + 16, count)) { tail in
            Swift.withUnsafeMutableBytes(of: &room) { room in
                room.copyMemory(from: UnsafeRawBufferPointer(tail))
                return (UnsafeRawBufferPointer(room).vector(at: 0), UnsafeRawBufferPointer(room).vector(at: 1))
            }
        }
    }

    @inlinable @inline(__always) package mutating func append(_ source: [UInt8], _ range: Range<Int>) {
        source.withBytes(in: range) { append(contentsOf: $0) }
    }

    /// Lays a line over this one from `column` on, so that a byte stays zero only where the line has a space.
    package mutating func markNonSpaces(of source: [UInt8], _ range: Range<Int>, from column: Int) {
        precondition(column >= 0 && column + range.count <= count)
        source.withBytes(in: range) { line in
            withUnsafeMutableBufferPointer { marks in
                for offset in line.indices { marks[column &+ offset] |= line[offset] ^ .space }
            }
        }
    }

    @inlinable package func string(_ range: Range<Int>) -> String {
        withBytes(in: range) { String(decoding: $0, as: UTF8.self) }
    }

    /// The text in `range`, trimmed, with each run of blanks as one space.
    package func collapsedString(_ range: Range<Int>) -> String {
        let range = trimmed(range)
        func nextIrregularBlank(from start: Int) -> Int? {
            firstIndex(in: start..<range.upperBound) { here, next in here .< 0x20 .| (here .== 0x20 .& next .< 0x21) }
        }
        guard let first = nextIrregularBlank(from: range.lowerBound) else { return string(range) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(range.count)
        var (start, blank) = (range.lowerBound, Optional(first))
        while let end = blank {
            bytes.append(self, start..<end)
            bytes.append(.space)
            start = skip(in: end..<range.upperBound) { $0.isBlank }
            blank = nextIrregularBlank(from: start)
        }
        bytes.append(self, start..<range.upperBound)
        return bytes.string(bytes.indices)
    }

    /// The ranges of the lines, without their line feeds.
    package func lineRanges() -> [Range<Int>] {
        var lines: [Range<Int>] = []
        lines.reserveCapacity(count / 40)
        var start = 0
        while start < count {
            let end = find("\n", in: start..<count) ?? count
            lines.append(start..<end)
            start = end + 1
        }
        return lines
    }

    package func count(of character: Unicode.Scalar) -> Int {
        var (found, position) = (0, 0)
        while let hit = find(character, in: position..<count) { (found, position) = (found + 1, hit + 1) }
        return found
    }

    /// The number of runs of non-blank bytes.
    package func wordCount(in range: Range<Int>) -> Int {
        withBytes(in: range) { bytes in
            guard let first = bytes.first else { return 0 }
            // With no state from one byte to the next, the compiler tests many at once.
            var count: UInt32 = first.isBlank ? 0 : 1
            for index in 1..<bytes.count {
                count &+= (bytes[index &- 1].isBlank ? 1 : 0) & (bytes[index].isBlank ? 0 : 1)
            }
            return Int(count)
        }
    }
}
