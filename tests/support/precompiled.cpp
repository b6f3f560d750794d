// Carries the tests' precompiled header.
int main() {}
