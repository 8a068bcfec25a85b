// swift-tools-version: 6.2
// muster wrote this file once, and it is yours now: add your implementation and test helpers as targets.

import PackageDescription

let package = Package(
    name: "NativeSSO",
    products: [
        .library(name: "NativeSSO", targets: ["NativeSSO"])
    ],
    targets: [
        .target(name: "NativeSSO"),
        .testTarget(name: "NativeSSOTests", dependencies: ["NativeSSO"]),
    ]
)
