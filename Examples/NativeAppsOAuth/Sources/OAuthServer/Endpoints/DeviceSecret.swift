import Foundation
import OAuthCore

/// What the server remembers of a device secret. The secret itself is random, and carries nothing.
struct DeviceSecret {
    let user: String
    let issued: Date

    /// The `ds_hash` claim. A digest of 256 random bits cannot be turned back into them.
    static func hash(_ secret: String) -> String {
        // muster: server-not-reveal-anything-in-two-claims-help-someone
        Secret.digest("ds_hash " + secret)
    }
}

extension Provider {
    /// The secret that the device is to hold from now on: the one that it presented, if that is valid and still fresh.
    mutating func currentDeviceSecret(presented: String?, user: String) -> String {
        // muster: server-disregard-invalid-device-secret
        if let presented, let known = deviceSecrets[presented], known.user == user {
            // muster: server-replace-valid-secret-with-new, server-encrypt-whatever-device-secret-carries
            if now < known.issued + Lifetime.freshDeviceSecret { return presented }
            deviceSecrets.remove(presented)
        }
        // muster: server-generate-new-secret, server-keep-device-secret-opaque
        return deviceSecrets.issue(DeviceSecret(user: user, issued: now), until: now + Lifetime.deviceSecret)
    }
}
