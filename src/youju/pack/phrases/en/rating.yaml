rated: Your {{ score }} out of 5 is noted. Thank you.{% if not helpful %} If you still need help, put it another way or ask for a person.{% endif %}
