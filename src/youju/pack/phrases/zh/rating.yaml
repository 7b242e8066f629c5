rated: 已记下您给的 {{ score }} 分，谢谢。{% if not helpful %}问题还没解决的话，可以换个说法再问，或者回复「转人工」。{% endif %}
