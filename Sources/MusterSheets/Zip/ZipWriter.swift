/// The numbers of the zip format, as PKWARE's APPNOTE has them.
enum Zip {
    static var fileSignature: Int { 0x0403_4B50 }
    static var entrySignature: Int { 0x0201_4B50 }
    static var endSignature: Int { 0x0605_4B50 }
    static var stored: Int { 0 }
    static var deflated: Int { 8 }
}

/// Writes a zip archive whose bytes depend on its files alone.
package enum ZipWriter {
    /// Version 2.0 of the format brought deflate.
    private static var version: Int { 20 }
    /// 1 January 1980, the first day that the format can hold.
    private static var date: Int { 0x21 }

    package static func archive(_ files: [(name: String, bytes: [UInt8])]) -> [UInt8] {
        var (body, directory): ([UInt8], [UInt8]) = ([], [])
        for (name, bytes) in files {
            let compressed = Deflate.compress(bytes)
            let data = compressed ?? bytes
            let (flags, time, extraLength) = (0, 0, 0)
            var header = short(version, flags, compressed == nil ? Zip.stored : Zip.deflated, time, date)
            header += long(Deflate.checksum(of: bytes), data.count, bytes.count)
            header += short(name.utf8.count, extraLength)
            let (commentLength, disk, attributes) = (0, 0, 0)
            directory += long(Zip.entrySignature) + short(version) + header
            directory += short(commentLength, disk, attributes) + long(attributes, body.count)
            directory += name.utf8
            body += long(Zip.fileSignature) + header
            body += Array(name.utf8) + data
        }
        var end = long(Zip.endSignature) + short(0, 0, files.count, files.count)
        end += long(directory.count, body.count) + short(0)
        return body + directory + end
    }

    private static func short(_ numbers: Int...) -> [UInt8] { littleEndian(numbers, width: 2) }

    private static func long(_ numbers: Int...) -> [UInt8] { littleEndian(numbers, width: 4) }

    private static func littleEndian(_ numbers: [Int], width: Int) -> [UInt8] {
        numbers.flatMap { number in (0..<width).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
    }
}
