# A shopper's order or product is theirs already: 您在… is for places.
you_at: "{{ place }}"
unsupported: 这个我帮不上忙，需要的话可以说「转人工」。
refuse_domain: 您的身份不能使用「{{ title }}」，需要的话可以说「转人工」。
