/// A dictionary whose keys are hashes already. `Dictionary` would hash them again with SipHash, which costs more than
/// the rest of a look-up, and there is one for nearly every word that muster weighs.
@usableFromInline
package struct HashedTable<Value> {
    @usableFromInline var slots: [(key: UInt64, value: Value?)]
    @usableFromInline var count: Int = 0

    @inlinable package init(capacity: Int = 0) {
        var size = 16
        while size < capacity * 2 { size *= 2 }
        slots = Array(repeating: (0, nil), count: size)
    }

    @inlinable @inline(__always) package subscript(key: UInt64) -> Value? { slots[slot(of: key)].value }

    @inlinable @inline(__always) package subscript(key: UInt64, default initial: @autoclosure () -> Value) -> Value {
        get { self[key] ?? initial() }
        set { slots[claimSlot(of: key)].value = newValue }
        _modify {
            let index = claimSlot(of: key)
            var value = slots[index].value.take() ?? initial()
            defer { slots[index].value = value }
            yield &value
        }
    }

    @inlinable @inline(__always) package func contains(_ key: UInt64) -> Bool { slots[slot(of: key)].value != nil }

    /// The caller has to give the slot a value.
    @inlinable mutating func claimSlot(of key: UInt64) -> Int {
        var index = slot(of: key)
        guard slots[index].value == nil else { return index }
        if count * 2 >= slots.count {
            grow()
            index = slot(of: key)
        }
        slots[index].key = key
        count += 1
        return index
    }

    @inlinable @inline(__always) func slot(of key: UInt64) -> Int {
        let mask = slots.count &- 1
        var index = Int(truncatingIfNeeded: (key &* 0x9E37_79B9_7F4A_7C15) >> 32) & mask
        while slots[index].key != key && slots[index].value != nil { index = (index &+ 1) & mask }
        return index
    }

    @inlinable mutating func grow() {
        let old = slots
        slots = Array(repeating: (0, nil), count: old.count * 4)
        for entry in old where entry.value != nil { slots[slot(of: entry.key)] = entry }
    }
}

extension HashedTable: Sendable where Value: Sendable {}
