release_broken: The service's settings are being repaired. Please try again shortly.
release_ready: The change "{{ title }}" has passed the gate, and waits for your approval under Releases in the console.
release_failed: Your change "{{ title }}" did not pass the gate. Releases in the console says why.
