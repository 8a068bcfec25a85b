#include <openssl/bn.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/param_build.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/sha.h>

// Swift cannot call a function-like macro.
static inline EVP_PKEY *generate_rsa_key(unsigned int bits) { return EVP_RSA_gen(bits); }

static inline int public_key_selection(void) { return EVP_PKEY_PUBLIC_KEY; }

// The builder keeps the names' pointers, which a Swift string lends only for the length of one call.
static inline _Bool push_rsa_numbers(OSSL_PARAM_BLD *builder, const BIGNUM *modulus, const BIGNUM *exponent) {
    return OSSL_PARAM_BLD_push_BN(builder, "n", modulus) && OSSL_PARAM_BLD_push_BN(builder, "e", exponent);
}
