import CCrypto
import Foundation

/// The public half of a ``SigningKey``. It encodes as a JSON Web Key (RFC 7517), whose names the properties have.
package struct PublicKey: Codable, Sendable {
    let kty: String
    let kid: String?
    let n: String?
    let e: String?

    init(modulus: Data, exponent: Data) {
        kty = "RSA"
        kid = String(Secret.digest(modulus.base64URL).prefix(12))
        n = modulus.base64URL
        e = exponent.base64URL
    }

    func verifies(_ signature: Data, of message: String) -> Bool {
        guard let key = load() else { return false }
        defer { EVP_PKEY_free(key) }
        let context = EVP_MD_CTX_new()
        defer { EVP_MD_CTX_free(context) }
        return EVP_DigestVerifyInit(context, nil, EVP_sha256(), nil, key) == 1
            && EVP_DigestVerify(context, Array(signature), signature.count, Array(message.utf8), message.utf8.count)
                == 1
    }

    private func load() -> OpaquePointer? {
        let modulus = Self.number(n)
        let exponent = Self.number(e)
        let builder = OSSL_PARAM_BLD_new()
        let context = EVP_PKEY_CTX_new_from_name(nil, "RSA", nil)
        defer {
            BN_free(modulus)
            BN_free(exponent)
            OSSL_PARAM_BLD_free(builder)
            EVP_PKEY_CTX_free(context)
        }
        guard kty == "RSA", modulus != nil, exponent != nil, push_rsa_numbers(builder, modulus, exponent),
            let parameters = OSSL_PARAM_BLD_to_param(builder)
        else { return nil }
        defer { OSSL_PARAM_free(parameters) }

        var key: OpaquePointer?
        guard EVP_PKEY_fromdata_init(context) == 1,
            EVP_PKEY_fromdata(context, &key, public_key_selection(), parameters) == 1
        else { return nil }
        return key
    }

    private static func number(_ text: String?) -> OpaquePointer? {
        guard let text, let bytes = Data(base64URL: text) else { return nil }
        return BN_bin2bn(Array(bytes), Int32(bytes.count), nil)
    }
}

/// The document at a server's `jwks_uri`.
package struct KeySet: Codable, Sendable {
    package let keys: [PublicKey]

    package init(keys: [PublicKey]) {
        self.keys = keys
    }
}
