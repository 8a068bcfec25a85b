// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "NativeAppsOAuth",
    targets: [
        .systemLibrary(name: "CCrypto", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"])]),
        .systemLibrary(name: "CCurl", pkgConfig: "libcurl", providers: [.apt(["libcurl4-openssl-dev"])]),
        .systemLibrary(name: "CMicrohttpd", pkgConfig: "libmicrohttpd", providers: [.apt(["libmicrohttpd-dev"])]),

        .target(name: "OAuthCore", dependencies: ["CCrypto", "CCurl", "CMicrohttpd"]),
        .target(name: "OAuthClient", dependencies: ["OAuthCore"]),
        .target(name: "OAuthServer", dependencies: ["OAuthCore"]),
        .target(name: "ScriptedBrowser", dependencies: ["OAuthClient"]),
        .executableTarget(name: "oauth-demo", dependencies: ["OAuthClient", "OAuthServer", "ScriptedBrowser"]),

        .target(
            name: "TestSupport", dependencies: ["OAuthClient", "OAuthServer", "ScriptedBrowser"],
            path: "Tests/TestSupport"),
        .testTarget(name: "OAuthTests", dependencies: ["TestSupport"]),

        // muster writes these two modules, and wrote the stubs that their tests began as.
        .target(name: "NativeApps"),
        .target(name: "NativeSSO"),
        .testTarget(name: "NativeAppsTests", dependencies: ["NativeApps", "TestSupport"]),
        .testTarget(name: "NativeSSOTests", dependencies: ["NativeSSO", "TestSupport"]),
    ]
)
