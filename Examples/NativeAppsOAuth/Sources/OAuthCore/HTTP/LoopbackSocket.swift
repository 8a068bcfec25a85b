import Foundation

/// A listening socket on a port that the system picks. Whoever makes one closes its descriptor.
package struct LoopbackSocket {
    package let descriptor: Int32
    let port: Int

    // muster: app-not-enable-address-or-port-reuse-on-listening-socket
    /// Sets neither `SO_REUSEADDR` nor `SO_REUSEPORT`, which could let another process bind the same port.
    init(on interface: Loopback) throws {
        // Close-on-exec, or the browser that the app launches would inherit the socket and keep the port open.
        let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue | SOCK_NONBLOCK.rawValue)
        descriptor = socket(interface == .ipv4 ? AF_INET : AF_INET6, type, 0)

        let networkPort: in_port_t?
        switch interface {
        case .ipv4:
            var address = sockaddr_in()
            address.sin_family = sa_family_t(AF_INET)
            address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
            networkPort = Self.listen(descriptor, at: address)?.sin_port
        case .ipv6:
            var address = sockaddr_in6()
            address.sin6_family = sa_family_t(AF_INET6)
            address.sin6_addr = in6addr_loopback
            networkPort = Self.listen(descriptor, at: address)?.sin6_port
        }
        guard let networkPort else {
            let cause = String(cString: strerror(errno))
            close(descriptor)
            throw Failure("cannot listen on \(interface.rawValue): \(cause)")
        }
        port = Int(in_port_t(bigEndian: networkPort))
    }

    /// Returns the address with its port filled in.
    private static func listen<Address>(_ descriptor: Int32, at address: Address) -> Address? {
        var address = address
        var length = socklen_t(MemoryLayout<Address>.size)
        let succeeded = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                descriptor >= 0 && bind(descriptor, $0, length) == 0 && Glibc.listen(descriptor, SOMAXCONN) == 0
                    && getsockname(descriptor, $0, &length) == 0
            }
        }
        return succeeded ? address : nil
    }
}
