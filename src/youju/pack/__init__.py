"""The pack format, its checks, and the compiler to scoped SQL."""
