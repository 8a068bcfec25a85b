import CCrypto
import Foundation

/// Making and comparing the strings that must not be guessed: codes, tokens, verifiers and state.
package enum Secret {
    /// 256 random bits, as 43 URL-safe characters.
    package static func random() -> String {
        var bytes = [UInt8](repeating: 0, count: 32)
        let status = RAND_bytes(&bytes, Int32(bytes.count))
        precondition(status == 1, "the system has no source of random bytes")
        return Data(bytes).base64URL
    }

    /// The SHA-256 of the text, as 43 URL-safe characters.
    package static func digest(_ text: String) -> String {
        Data(sha256(text)).base64URL
    }

    /// Compares in a time that does not depend on where the two differ. Hashing first makes the lengths equal.
    package static func matches(_ one: String, _ other: String) -> Bool {
        CRYPTO_memcmp(sha256(one), sha256(other), Int(SHA256_DIGEST_LENGTH)) == 0
    }

    private static func sha256(_ text: String) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_LENGTH))
        let status = EVP_Digest(Array(text.utf8), text.utf8.count, &digest, nil, EVP_sha256(), nil)
        precondition(status == 1, "libcrypto has no SHA-256")
        return digest
    }
}
