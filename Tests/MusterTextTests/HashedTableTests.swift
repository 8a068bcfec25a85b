import MusterText
import Testing

struct HashedTableTests {
    @Test func keepsEveryValueAsItGrows() {
        // Zero is the key of an empty slot, and keys that differ only in high bits collide most easily.
        let keys = (0..<1000).map { UInt64($0) << 40 }
        var table = HashedTable<[UInt64]>()
        for key in keys + keys { table[key, default: []].append(key) }
        #expect(keys.allSatisfy { table[$0] == [$0, $0] })
        #expect(table[1] == nil)
    }

    @Test func readingADefaultStoresNothing() {
        let table = HashedTable<Int>()
        #expect(table[7, default: 3] == 3)
        #expect(!table.contains(7))
    }
}
