# A shopper's order or product is theirs already: 您在… is for places.
you_at: "{{ place }}"
