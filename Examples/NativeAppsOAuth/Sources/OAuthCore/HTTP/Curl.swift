import CCurl
import Foundation

/// The real ``HTTPTransport``. It follows no redirect, and sends nothing in the clear beyond the device.
package enum Curl {
    private static let initialization = curl_global_init(Int(CURL_GLOBAL_DEFAULT))
    private static let bodyLimit = 1024 * 1024

    private final class Download {
        var body = Data()
    }

    package static func send(_ request: HTTPRequest) throws -> HTTPResponse {
        // An error names the address without its query, which can hold a code.
        let address = request.url.prefix { $0 != "?" }
        guard Loopback.isSafeDestination(request.url) else {
            throw Failure("\(address) is neither https nor a loopback address")
        }
        guard initialization == CURLE_OK, let curl = curl_easy_init() else { throw Failure("libcurl did not start") }
        let headers = request.headers.reduce(nil) { curl_slist_append($0, "\($1.key): \($1.value)") }
        let download = Download()
        defer {
            curl_easy_cleanup(curl)
            curl_slist_free_all(headers)
        }

        func check(_ result: CURLcode) throws {
            guard result == CURLE_OK else {
                throw Failure("\(address): \(String(cString: curl_easy_strerror(result)))")
            }
        }
        try check(curl_set_string(curl, CURLOPT_URL, request.url))
        try check(curl_set_pointer(curl, CURLOPT_HTTPHEADER, headers))
        try check(curl_set_long(curl, CURLOPT_TIMEOUT, 30))
        try check(curl_set_long(curl, CURLOPT_NOSIGNAL, 1))
        if request.method == "POST" { try check(curl_set_string(curl, CURLOPT_COPYPOSTFIELDS, request.body)) }
        // A proxy named in the environment would see loopback traffic, which has no TLS.
        if Loopback(url: request.url) != nil { try check(curl_set_string(curl, CURLOPT_PROXY, "")) }
        try check(curl_set_pointer(curl, CURLOPT_WRITEDATA, Unmanaged.passUnretained(download).toOpaque()))
        try check(
            curl_set_writer(curl) { chunk, _, count, context in
                guard let download: Download = object(at: context), let chunk else { return 0 }
                download.body.append(Data(bytes: chunk, count: count))
                return download.body.count <= Curl.bodyLimit ? count : 0
            })
        try check(curl_easy_perform(curl))

        var response = HTTPResponse(status: curl_status(curl), body: String(decoding: download.body, as: UTF8.self))
        response.headers = responseHeaders(of: curl)
        return response
    }

    private static func responseHeaders(of curl: UnsafeMutableRawPointer) -> [String: String] {
        var headers: [String: String] = [:]
        var previous: UnsafeMutablePointer<curl_header>?
        while let header = curl_easy_nextheader(curl, UInt32(CURLH_HEADER), -1, previous) {
            headers[String(cString: header.pointee.name).lowercased()] = String(cString: header.pointee.value)
            previous = header
        }
        return headers
    }
}
