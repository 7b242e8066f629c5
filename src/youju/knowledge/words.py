"""Words that say little or nothing of what a question is about."""

import re

from youju.understand.small_words import without_filler

ASKING = re.compile(
    "请问|麻烦|打扰[一了]?下?|你好|您好|告诉我|[想问]问一?下?|想知道|了解一?下|看看|说说|讲讲|一下|"
    "为什么|为啥|[是有叫]?(?:什么|啥子?)(?:时候|名字|地方|样|意思)?|怎么[样办]?|怎样|如何|咋[样办整]?|"
    "是?多[少久](?:钱|[个天次])?|多[长大](?:时间)?|[是有在]?哪[一几]?[里儿些个位年种]?|是?谁|是否|能否|"
    r"([是有能可要会给算让用行])[不没]\1以?|[吗呢吧啊呀嘛呗咱俺]们?"
)
EMPTY = re.compile(
    "[的了着过是有没不在和与及或跟把被给让对从到向按为于以就都也还又再才很太会能要得想该去来做搞弄说问看算叫么个]|"
    "[这那我你他她它们时后里上中地所之其等请好哈嗯哎]|没有|可以|应该|需要|必须|允许|一个|一般|到底|如果|要是|的话|"
    "还是|时候|不了|不能|知道|关于|属于|进行|主要|分别|具体|大概|现在|目前|一共|最多|最少|至少"
)
GENERAL = re.compile(
    "规定|制度|标准|政策|规则|规矩|要求|办法|条件|流程|手续|条款|条例|说法|说明|手册|规范|情况|问题|内容|方面|处理|"
    "计算|操作|使用|方法|步骤|功能|后果|原因|东西|时间|依据|相关|有关|解决|出现|显示|提示"
)
"""Any document has these, and a passage need not."""


def asks_something(text: str) -> bool:
    return bool(without_filler(ASKING.sub("", text)).strip("用买这那个款台"))
