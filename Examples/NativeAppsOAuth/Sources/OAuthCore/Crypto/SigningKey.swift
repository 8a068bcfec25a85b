import CCrypto
import Foundation

/// An RSA key that signs with RS256, the one algorithm that every OpenID Connect client supports.
package final class SigningKey: @unchecked Sendable {
    // libcrypto lets threads share a key that none of them changes.
    private let key: OpaquePointer
    package let publicKey: PublicKey

    package init() throws {
        guard let key = generate_rsa_key(2048) else { throw Failure("libcrypto could not generate an RSA key") }
        guard let modulus = Self.number("n", of: key), let exponent = Self.number("e", of: key) else {
            EVP_PKEY_free(key)
            throw Failure("libcrypto could not export the public key")
        }
        self.key = key
        publicKey = PublicKey(modulus: modulus, exponent: exponent)
    }

    deinit { EVP_PKEY_free(key) }

    func signature(of message: String) throws -> Data {
        let context = EVP_MD_CTX_new()
        defer { EVP_MD_CTX_free(context) }
        var length = Int(EVP_PKEY_get_size(key))
        var signature = [UInt8](repeating: 0, count: length)
        guard EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key) == 1,
            EVP_DigestSign(context, &signature, &length, Array(message.utf8), message.utf8.count) == 1
        else { throw Failure("libcrypto could not sign") }
        return Data(signature.prefix(length))
    }

    private static func number(_ name: String, of key: OpaquePointer) -> Data? {
        var number: OpaquePointer?
        guard EVP_PKEY_get_bn_param(key, name, &number) == 1 else { return nil }
        defer { BN_free(number) }
        var bytes = [UInt8](repeating: 0, count: Int(BN_num_bits(number) + 7) / 8)
        BN_bn2bin(number, &bytes)
        return Data(bytes)
    }
}
