# Answers from documents
passage: |
  根据《{{ document }}》第{{ revision.value }}版{% if applies_to %}（适用于{{ applies_to }}）{% endif %}
  {% if page %}第{{ page.value }}页{% endif %}{% if sheet %}工作表「{{ sheet }}」{% endif %}{% if row %}第{{ row.value }}行{% endif %}
  {% if question %}“{{ question }}”{% elif section %}“{{ section }}”{% endif %}：「{{ text }}」
more_passages: （还有别的条目也对得上；说得更具体些，就能找到其余的。）
no_passage: 现有的资料里没有找到能回答这个问题的依据，我不能凭空作答。
option_section: 看看「{{ title }}」
nearby_sections: 「{{ titles | join("」、「") }}」可能有关，回复标题就能看原文。
offer_person: 可以换个说法再问，或者回复「{{ title }}」请人来解答。
ask_facet: |
  不同{{ label }}的说法不一样。您问的是哪个{{ label }}：{{ values | join("、") }}{% if more %}，还是其他的{% endif %}？

# Revisions
revision_title: 资料审核
revision_summary: |
  {{ author }}提交了《{{ document }}》第{{ revision }}版，共 {{ passages }} 段，
  {% if questions %}{{ questions }} 条测试问题都已通过{% else %}没有附测试问题{% endif %}。
  {% if conflicts %}有 {{ conflicts }} 处冲突：{% else %}没有发现冲突。{% endif %}
revision_figures: 这里写的是「{{ ours }}」，《{{ document }}》第{{ revision }}版写的是「{{ theirs }}」
revision_rival: 第{{ revision }}版也在等待审核，两者只能发布一个
revision_overtaken: 提交之后资料已经有变动，这一版不能再发布，请驳回并让提交人重新提交。{{ reason }}
revision_published: 您提交的《{{ document }}》第{{ revision }}版已由{{ name }}批准并发布。
revision_rejected: 您提交的《{{ document }}》第{{ revision }}版被{{ name }}驳回{% if note %}：{{ note }}{% else %}。{% endif %}
