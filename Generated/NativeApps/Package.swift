// swift-tools-version: 6.2
// muster wrote this file once, and it is yours now: add your implementation and test helpers as targets.

import PackageDescription

let package = Package(
    name: "NativeApps",
    products: [
        .library(name: "NativeApps", targets: ["NativeApps"])
    ],
    targets: [
        .target(name: "NativeApps"),
        .testTarget(name: "NativeAppsTests", dependencies: ["NativeApps"]),
    ]
)
