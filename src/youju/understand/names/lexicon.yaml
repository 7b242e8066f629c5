# What Chinese names are made of, and what looks like a name but is none. Nothing here is a rule: these lists only
# furnish the sentences that the tagger learns from. Entries are separated by spaces, and 王*7 counts seven times.
# {key} draws from another list, here or made in inventor.py, and {key|twice}, |mistyped or |spelt changes the draw.

person: >-
  {full_name}*92 {full_name|mistyped}*8 {given}{given}*14 {given_pun}*5
  {pun}*18 {nickname}*60 {pet_name}*8 {latin_name}*8
  {latin_name}{surname} {full_name|spelt}*2 {transcribed_name}·{transcribed_name}*4 {transcribed_name}*3
  {transcribed_name}{transcribed_name}
full_name: >-
  {surname}{given}*74 {surname}{given}{given}*104 {surname}{given|twice}*12 {surname}{familiar_given_name}*14
  {common_surname}{common_surname}{given}{given}
surname: "{common_surname}*18 {rare_surname}*6 {compound_surname}"
given: "{usual_character}*8 {given_character}*8 {rare_character}"
nickname: >-
  小{one_surname}*16 老{one_surname}*16 大{one_surname}*2 阿{one_surname} 阿{given}*10 小{given}*6 大{given}*2 二{given}
  {given}子*3 {given}儿 {given}仔 {given}宝 {given|twice}*9 小{given}子 小{given|twice} {given}{kin}*6 小{given}{kin}
  {one_surname}{kin}*6 {surname}{title}*10 {surname}{head}*2 {surname}总*3 {one_surname}工 {latin_name}{kin}
one_surname: "{common_surname}*3 {rare_surname}*2"
kin: 哥*5 姐*5 叔 姨 婶 嫂 妹 爷
# Names that only a record could reveal.
odd_person: >-
  {noun}*4 {own_word} {surname}{noun}*2 {surname}{own_character} {pun}*2 {weekday}{given} {lookalike}
  {rare_character}{own_character}{rare_character}
weekday: 周一 周二 周三 周五 周天 周末 明天 高温 何时

place: >-
  {bare_place}{suffix}*24 {number}号{suffix}*3 第{number}{suffix} {district}{number}{suffix} {noun}{suffix}*2
  {rare_character}{rare_character}{suffix} {coined}{place_character}{suffix} {noun}{landmark_ending}{suffix}
  {number}{landmark_ending}{suffix} {letter}{suffix} {firm}{long_suffix}*4 {district}{firm}{long_suffix}
bare_place: >-
  {district}*30 {landmark}*8 {town}*6 {coined}*10 {district|mistyped}*2 {firm}*12 {coined}{landmark_ending}*8
  {district}{landmark_ending}*8 {landmark}{landmark_ending}*5 {district}{landmark}*6 {district}{district}*3
  {district}{coined}{landmark_ending}*2
odd_place: >-
  {odd_bare_place}{suffix}*4 {own_word}{suffix} 总{suffix} {firm}({place}) {firm}-{place} {latin_name}{place} {noun}{noun}
odd_bare_place: "{noun}*4 {own_word} {number}号 {district}{noun} {lookalike} {district}{district}{noun}{landmark_ending}"
firm: "{coined}{trade}*4 {given}{given}{trade}*2 {noun}{trade}"
coined: "{place_character}{place_character}*4 {place_character}{given}"
letter: a b c d a区 b座 t2 soho cbd
number: 一 二 三 四 五 六 七 八 九 十 十一 十二 十五 二十 五一 八一 二七 1 2 3 4 5 6 7 8 9 10 12 15 28 101
# What follows a bare name to point at the place, as in 滨江那家店.
pointer: 那家{suffix}*4 那个{suffix}*2 这家{suffix} 那边的{suffix} 的{suffix} 那边*2 那家

not_person: "{someone}*12 {head} {time}*3 {lookalike}*2 {own_word}*3 {own_word|mistyped}"
not_place: "{place_in_general}*12 {somewhere}*3 {time}*2 {own_word}*2"
place_in_general: "{determiner}{suffix}*10 {kind_of_place}{suffix}*2 {suffix} {suffix}里"
word: "{dictionary_word}*12 {lookalike}*3 {time} {own_character}{own_character}*3 {foreign_word}"
# Nonsense that stands in for the examples that a small pack lacks.
babble: "{clause}*2 {clause}{clause}*3 {clause}{clause}{clause}*2 {clause},{clause}{clause}"
clause: "{common_word}*3 {particle}{common_word}*3 {common_word}{particle}*3 {particle}{word}{particle} {time}{particle}"
particle: >-
  的*6 了*3 吗*2 呢 吧 啊 是 在 有 没 不 要 想 能 会 给 把 被 让 和 跟 都 还 就 也 才 又 再 这 那 个 我*4 我的*2 你 帮我 查 看 查下 看下
  一下 怎么 为什么 为啥 咋 啥 什么 多少 几 几点 哪 哪个 谁 有没有 是不是 能不能 上 下 到 去 来 发 打 改 换 过 算 用 说 点 多 少 高 低 人
foreign_word: abc lorem dolores consectetur top{number}

# Surnames by how often one meets them.
common_surname: >-
  王*7 李*7 张*7 刘*6 陈*6 杨*4 黄*4 赵*4 吴*4 周*4
  徐 孙 马 朱 胡 郭 何 林 高 罗 郑 梁 谢 宋 唐 许 邓 韩 冯 曹 彭 曾 肖 田 董 潘 袁 蔡 蒋 余
  于 杜 叶 程 魏 苏 吕 丁 任 卢 姚 沈 钟 姜 崔 谭 陆 范 汪 廖 石 金 韦 贾 夏 付 方 邹 熊 白 孟 秦 邱 侯 江 尹 薛 闫 雷 龙
  黎 史 陶 贺 毛 段 郝 顾 龚 邵 万 覃 武 钱 戴 严 莫 孔 向 常 汤
rare_surname: >-
  康 易 乔 赖 文 施 洪 辛 柯 庄 温 牛 樊 葛 邢 安 齐 伍 庞 颜 倪 聂 章 鲁 岳 翟 殷 詹 申 耿 关 兰 焦 俞 左 柳 甘 祝 包 宁
  尚 符 舒 阮 纪 梅 童 凌 毕 单 季 裴 霍 涂 成 苗 谷 盛 曲 翁 冉 骆 蓝 路 游 靳 管 柴 蒙 鲍 华 喻 祁 蒲 房 滕 屈 饶 解 牟
  艾 尤 阳 时 穆 农 司 卓 古 吉 缪 简 车 项 连 芦 麦 褚 娄 窦 戚 岑 景 党 宫 费 卜 冷 晏 席 卫 米 柏 宗 瞿 桂 全 佟 应 臧
  闵 苟 邬 边 卞 姬 师 和 仇 栾 隋 商 刁 沙 荣 巫 寇 桑 郎 甄 丛 仲 虞 敖 巩 明 佘 池 查 麻 苑 迟 邝 官 封 谈 匡 鞠 惠 荆
  乐 冀 郁 胥 南 班 储 原 栗 燕 楚 鄢 劳 谌 奚 皮 粟 冼 蔺 楼 盘 满 闻 位 厉 伊 仝 区 郜 海 阚 花 权 强 帅 屠 豆 朴 盖 练
  廉 禹 井 祖 漆 巴 丰 支 卿 国 狄 平 计 索 宣 晋 相 初 门 云 容 敬 来 扈 晁 芮 都 普 阙 浦 戈 伏 鹿 薄 邸 雍 辜 羊 乌 母
  裘 亓 修 邰 赫 杭 况 那 宿 鲜 印 逯 隆 茹 诸 战 慕 危 玉 银 亢 嵇 公 哈 湛 宾 戎 勾 茅 利 揭 尉 檀 昝 衣 傅 萧 阎 郗 水
  钮 禤 笪 蒯 糜 宓 酆 殳 贝 元 展 步 束 幸 习 鱼 暴 居 衡 弓 牧 山 蓬 秋 竺 经 贲 崇 裘 濮 寿 通 郏 庾 充 融 訾 红 过 言
compound_surname: >-
  欧阳*3 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 长孙 宇文 司徒 司空 夏侯 令狐 轩辕 端木 南宫 西门 独孤 闻人 澹台
  呼延 赫连 钟离 申屠 太史 万俟 淳于 单于 濮阳 公冶 百里 东郭 鲜于 拓跋 完颜 纳兰 第五
usual_character: >-
  伟 芳 娜 敏 静 丽 强 磊 军 洋 勇 艳 杰 娟 涛 明 超 秀 霞 平 刚 桂 英 华 玉 萍 红 玲 芬 燕 彬 鹏 辉 建 国 志 文 海 春
  梅 兰 凤 云 珍 莉 波 斌 宇 浩 凯 健 俊 帆 旭 宁 龙 林 欣 婷 雪 琳 晶 颖 倩 慧 莹 佳 嘉 怡 悦 涵 梓 子 轩 睿 泽 博 昊
  然 晨 阳 思 雨 诗 梦 琪 瑶 萱 妍 彤 雅 晓 小 永 德 金 成 东 新 庆 荣 福 贵 生 民 忠 义 良 兴 家 立 学 光 天 亮 飞 峰
  锋 鑫 毅 坤 松 山 江 河 清 源 瑞 祥 振 卫 宏 洪 鸿 世 正 长 青 元 安 康 乐 宝 富 有 才 发 达 胜 利 贤 仁 礼 智 信 孝
given_character: >-
  友 爱 美 淑 惠 翠 巧 香 月 花 莲 菊 荷 蓉 薇 蕾 菲 芸 芝 茜 茹 萌 苗 蓓 蕊 芷 若 茵 荔 莎 露 霜 虹 彩 秋 冬 夏 丹 洁
  冰 琴 琼 瑜 瑾 璐 璇 珊 珠 玮 琦 琛 瑛 玥 珂 媛 婉 娇 姣 娅 妮 娥 婵 娴 姗 婧 嫣 妙 如 素 纯 绮 紫 碧 银 铭 锐 钧 钢
  铁 锦 钰 镇 键 栋 梁 柏 桐 楠 森 彦 杉 枫 权 树 根 柱 标 杨 柳 桃 樱 航 舟 远 进 迪 逸 通 道 连 运 迎 腾 骏 驰 翔 翰
  羽 鸣 鹤 雁 麟 虎 彪 豪 雄 威 武 兵 战 力 功 勤 奋 劲 卓 越 启 承 继 绍 传 延 先 开 凡 一 亦 之 可 心 意 恩 慈 恒 悠
  念 忆 怀 惜 愉 欢 喜 笑 甜 晴 曦 昕 昱 晖 晗 昌 景 星 辰 旺 昆 晟 曼 朗 朝 朋 望 煜 炜 烨 灿 焕 炳 炎 熙 燃 润 淼 沐
  汐 沁 泓 津 涌 淇 滨 潇 澜 瀚 漫 渊 湘 溪 治 泉 泰 水 岩 岚 峻 岳 崇 巍 川 培 基 坚 城 圣 均 增 奇 奕 奎 大 中 少 尚
  士 伦 仲 伯 佑 俐 依 仪 伊 保 修 儒 俏 亚 京 亭 哲 君 向 吉 和 善 品 咏 唯 语 诚 谦 诺 谊 训 书 艺 韵 音 歌 章 策 筱
  竹 笛 科 程 秉 稳 禾 颜 顺 领 颂 风 霖 霆 雯 震 霄 灵 靖 韬 宸 宜 容 宗 定 实 寒 寅 宪 守 广 庭 廷 应 弘 彰 微 徽 扬
  拓 捷 挺 政 敬 斯 方 旋 本 来 田 男 益 盛 盈 真 知 硕 祖 祺 禄 禹 群 耀 聪 能 臻 舒 茂 菁 营 蔚 行 裕 贝 跃 轶 郁 野
  钊 锡 雷 高 魁 黎 齐 全 冠 凌 勋 午 南 占 双 同 团 园 多 娣 妹 姝 存 孟 宽 尧 希 常 年 幼 庚 彭 得 忻 恺 慕 招 晋 朵
  杏 桦 楚 欧 毓 汉 沛 洲 浪 淮 滢 炯 献 玺 珏 琨 璋 甫 皓 相 砚 祎 童 笙 维 翼 育 芹 芮 苏 荟 莺 菡 蕴 衡 观 财 贞 赫
  逊 遥 邦 里 铮 闯 隆 雍 非 韶 馨 骁 默 墨 言 想 予 以 允 初 又 叶 墩 夕 宛 尔 岭 帅 彧 懿 攀 昭 梨 榕 满 焱 猛 珺 瑄 百
  祯
familiar_given_name: >-
  建国 建军 建华 国庆 志强 秀英 桂英 秀兰 玉兰 春梅 海燕 丽华 小红 小明 文明 光明 胜利 和平 卫东 向阳 红旗 长江 黎明 高峰
  成功 永远 自强 健康 平安 美丽 文静 思念 朝阳 晨曦 彩虹 春天 雪花 白云 青松 大海 大山 大伟 天宇 浩然 子涵 欣怡 梓萱 一诺
  一鸣 雨桐 宇轩 俊杰 家豪 嘉怡 晓东 晓燕 志明 春生 国强 德华 学友 来福 有才 富贵 招娣 爱华 新华 东升 前进 跃进 明亮 明月
  文化 文武 智慧 光辉 光荣 英雄 英俊 飞翔 希望 如意 开心 欢喜 安心 安宁 宝贝 玫瑰 茉莉 珍珠 水仙 金花 银花 红梅 冬梅 腊梅
  三 四 五 六 七 二 二狗 铁柱 大锤 翠花 某 某某
# Parts of names that are transcribed from other languages.
transcribed_name: >-
  买买提 艾力 阿依古丽 古丽 热依汗 迪丽热巴 古丽娜扎 阿卜杜拉 阿不都 热合曼 努尔 艾尔肯 吐尔逊 玉素甫 帕提古丽 木合塔尔 阿里木
  库尔班 依明 麦麦提 哈力克 艾买提 热娜 米娜 叶尔兰 巴合提 扎西 卓玛 次仁 格桑 达瓦 拉姆 央金 多吉 顿珠 尼玛 旺堆 巴特尔 其其格
  乌兰 格日勒 斯琴 那日苏 朝鲁 娜仁 图雅 托娅 约翰 玛丽 大卫 安娜 杰克 汤姆 艾米 露西 彼得 史密斯 丽莎 托尼 凯文 迈克
latin_name: >-
  aaron abby adam alan albert alex alice allen amanda amber amy andrew andy angel angela ann anna annie anthony
  ava bella ben betty bill bob bobby bonnie brian bruce candy carl carol carrie cathy charles charlie cherry chloe
  chris cici cindy claire coco daisy dan daniel danny dave david dennis diana dora doris eason eddie edward elaine
  ella ellen elsa emily emma eric ethan eva evan fiona frank gary george gigi gina gloria grace hannah harry helen
  henry ian irene iris ivan ivy jack jackie jackson jacky james jane janet jason jay jeff jennifer jenny jerry jessica
  jessie jim jimmy joe joey john johnny jojo joy joyce judy julia julie justin karen kate kathy kelly ken kenny kevin
  kiki kim kitty laura lee leo leon lily linda lisa louis lucas lucy luke lulu luna lynn maggie mandy maria mark martin
  mary max mia michael michelle mike mimi molly momo monica nana nancy nick nicole nina oliver olivia oscar patrick
  paul peggy penny peter rachel ray rebecca richard rita robert robin rose roy ruby ryan sally sam sandy sara sarah
  scott sean sherry shirley simon sofia sophia sophie stella stephen steve steven sunny susan terry thomas tiffany tim
  tina toby tom tommy tony tracy vera vicky victor vincent vivi vivian wendy william winnie yoyo yuki zoe
title: >-
  师傅*3 阿姨*2 大姐 大哥 大叔 大爷 大妈 叔叔 老师 经理*2 主管 主任 老板 先生 女士 小姐 同学 组长 班长 队长
  领班 会计 医生 总监 助理 科长 校长 厂长
pet_name: >-
  小胖 胖子 大胖 胖胖 胖哥 瘦猴 猴子 大个 大头 光头 黑子 小黑 小白 石头 柱子 虎子 狗子 二狗 铁蛋 毛毛 豆豆 点点 果果 球球
  妞妞 丫丫 团团 圆圆 多多 糖糖 米米 可乐 土豆 番茄 橙子 桃子 栗子 柚子 饺子 包子 馒头 汤圆 花花 小鱼 小米 小七 小五 老三 老六
  阿呆 阿宝 二丫 三儿 大熊 小不点 眼镜 小辣椒 小胖子 燕子 强子 娟子 英子 大壮 二蛋 阿猫 小兔 西瓜 芒果 木木 小雨 小雪 大宝

district: >-
  北京 上海 广州 深圳 杭州 南京 苏州 成都 重庆 武汉 西安 天津 长沙 郑州 青岛 宁波 合肥 厦门 福州 济南 沈阳 大连 昆明 无锡 东莞
  佛山 温州 绍兴 嘉兴 南昌 贵阳 南宁 太原 石家庄 哈尔滨 长春 兰州 珠海 常州 义乌 西湖 滨江 萧山 余杭 拱墅 上城 下沙 临平 钱塘
  武林 湖滨 朝阳 海淀 丰台 通州 望京 国贸 三里屯 中关村 五道口 西单 王府井 回龙观 亦庄 浦东 徐汇 静安 虹桥 闵行 宝山 松江
  陆家嘴 徐家汇 五角场 张江 莘庄 天河 越秀 番禺 白云 海珠 南山 福田 罗湖 宝安 龙华 龙岗 蛇口 前海 鼓楼 玄武 江宁 新街口 夫子庙
  锦江 武侯 青羊 春熙路 解放碑 观音桥 光谷 汉口 武昌 江汉路 雁塔 钟楼 小寨 曲江 岳麓 金水 城东 城西 城南 城北 东城 西城 南城
  河东 河西 江北 江南 东区 西区 南区 北区 华东 华南 华北 西南 高新 新区 新城 老城 东湖 南湖 东门 西门 南门 北门 东站 西站 南站
  中山 人民 解放 建设 和平 文化 胜利 幸福 青年 长江 黄河 延安 文三 学院 朝晖 金沙 滨海 高新 湖畔 西溪 良渚 九堡 龙湖 经开 开发区
landmark: >-
  万达 银泰 万象城 大悦城 龙湖 天街 吾悦 印象城 来福士 太古里 恒隆 宝龙 凯德 华润 世纪 时代 环球 国际 中心 中央 奥体 会展 机场
  火车站 高铁站 汽车站 大学城 科技园 软件园 步行街 老街 古城 体育馆 奥莱 万科 保利 金茂 世贸 新天地 未来科技城 市中心 旗舰
landmark_ending: 路*3 街 大道 东路 西路 南路 北路 中路 广场*3 中心 大厦 公园 新村 小区 花园 城 湾 桥 里 园 站 镇 区 巷 仓
place_character: >-
  东 西 南 北 中 新 金 银 龙 凤 江 河 湖 海 山 林 泉 溪 桥 门 城 关 塘 港 湾 洲 岛 浦 滨 阳 安 宁 平 和 兴 华 丰 泰 康 乐
  福 祥 瑞 云 星 月 天 青 蓝 红 紫 白 翠 绿 锦 春 秋 花 梅 兰 竹 松 柳 桃 桂 枫 荷 石 沙 田 园 庄 亭 台 塔 寺 宝 玉 长 广
  远 光 明 恒 宏 鸿 盛 昌 达 通 顺 利 嘉 美 佳 优 悦 汇 鑫 源 润 德 信 诚 众 联 创 博 万 百 三 五 九 双 清 文 庆 望 临 禾 味
trade: >-
  餐饮*3 科技 商贸 贸易 零售 物流 食品 服务 管理 咨询 实业 连锁 超市 酒店 物业 茶饮 咖啡 便利 百货 生鲜 电子 文化 传媒
  教育 医药 建设 餐饮管理 人力资源 供应链 网络科技 控股 人力 劳务 商业 外包 酒业 服饰 置业 家政 快运

# What can stand where a name would.
someone: >-
  我*6 他*2 她*2 你 俺 咱 我们 他们 她们 咱们 大家 大伙 自己 我自己 本人 别人 人家 谁 某人 有人 这人 那人 这个人
  那个人 所有人 每个人 其他人 同事 我同事 老板 老板娘 经理 主管 领导 组长 班长 领班 师傅 我师傅 阿姨 大姐 大哥 大叔
  小哥 小妹 小姐姐 小伙子 小伙 小姑娘 小伙伴 小孩 小朋友 老乡 老婆 老公 老妈 老爸 我妈 我爸 我姐 我哥 我弟 我妹 我儿子 女儿 孩子
  朋友 室友 同学 老师 新人 新来的 老人 员工 老员工 新员工 学生 实习生 客户 顾客 用户 客服 财务 人事 会计 管理员 负责人 对方 兄弟
  哥们 姐妹 美女 帅哥 老大 老总 总监 高管 董事长 总经理 家人 家属 全员 全体 保安 保洁 司机 hr boss
somewhere: >-
  这里 那里 这边 那边 我们这 我们这边 总部 全国 全部 各地 本地 当地 外地 附近 隔壁 单位 部门 我们部门 区域 全区 平台 系统 后台 线上
  线下 现场 前台 仓库 后厨 团队 小组 家里 学校 医院 银行 商场 超市 企业
# Before a suffix, these point at a place or say what kind it is, but do not name it.
determiner: >-
  本*3 我们*4 咱们 咱 我 俺们 你们 他们 这个 那个 这家*2 那家 哪个*2 哪家 哪些 这 那 该 各*2 各个 各家 每个 每家 全 整个 所有 全部 其他
  别的 新*2 老 总 分 单 两家 两个 几家 三家 一家 几个 这几家 隔壁 附近的 我的 我管的 下面的 旗下 同一个 原来的 之前那家 什么 不同 大 小
  前三名 前五 优秀 最好的 最差的 落后 重点 部分 个别 多家 所在 所属 当前 对应
kind_of_place: >-
  便利*2 奶茶 饭 酒 药 书 网 商 咖啡 火锅 理发 快餐 早餐 水果 花 实体 连锁 加盟 直营 保险*2 快递 中介 劳务 外包 物业 派遣 子
time: >-
  今天 明天 昨天 前天 后天 今晚 昨晚 明早 今早 明晚 明儿 今儿 昨儿 大前天 大后天 上周 本周 下周 这周 上上周 周一 周二 周三 周四 周五
  周六 周日 周天 周末 上周五 下周一 星期三 礼拜天 上月 本月 上个月 这个月 下个月 月初 月底 年初 年底 去年 今年 明年 上半年 一季度
  三月 五月份 7月 10月份 15号 3日 开春 十月 腊月 正月 白天 夜里 凌晨 傍晚 高峰期 最近 刚才 平时 元旦 春节 除夕 过年 小年 元宵 清明 清明节 五一 劳动节 端午
  端午节 七夕 中秋 中秋节 国庆 国庆节 十一 重阳 冬至 圣诞 双十一 黄金周 暑假 寒假 夏天 冬天 春季 秋季
# Brands, and ordinary words that begin like a name.
lookalike: >-
  支付宝 微信 钉钉 飞书 企微 企业微信 抖音 淘宝 京东 美团 饿了么 云闪付 银联 花呗 余额宝 零钱 建行 工行 农行 中行 招行 交行 邮储
  邮政 建设银行 工商银行 农业银行 中国银行 招商银行 交通银行 平安银行 民生银行 浦发 中信 兴业 光大 农商行 信用社 华为 苹果 安卓
  鸿蒙 荣耀 小米手机 移动 联通 电信 高德 百度 高温 高温补贴 高峰 高铁 高低 高了 全勤 全额 何时 何处 何必 为何 钱呢 钱包 钱数 金额
  余额 周期 周报 周结 马上 方便 方式 方案 任务 任何 程序 许可 白班 白干 黄了 江湖 毛利 毛病 常规 万一 严重 范围 费用 罗列 章程
  明细 康复 安全 安排 包吃 包住 房补 车费 路费 水电 谢谢 多谢 曾经 向上 付款 于是 陆续 陈述 张贴 段位 石沉大海 小时 小费 小票
  小结 小计 小程序 小号 小心 小事 老是 老卡 老号 老家 老早 大概 大约 大夜 大小周 大额 阿这 宝子 日子 单子 条子 底子 样子 法子
  很高兴 不高兴 进账 帮助中心 个人中心 消息中心
aside: >-
  你好 您好 在吗 请问 麻烦 麻烦了 劳驾 谢谢 谢谢啦 多谢 辛苦了 好的 好吧 行吧 收到 明白 知道了 嗯嗯 哦哦 哈哈 哈哈哈 呵呵 嘿嘿 呜呜
  哎呀 哎哟 唉 额 喂 亲 亲亲 老师 师傅 老板 领导 大哥 大佬 老哥 老铁 兄弟 哥们 美女 帅哥 小助手 小姐姐 客服 急急急 快点 赶紧 拜托
  救命 天哪 我去 卧槽 妈的 无语 郁闷 奇怪 真是的 烦死了 气死了 太坑了 离谱 算了 不对 不是 对了 那个 话说 顺便 另外 还有 再见 拜拜
  早 早安 晚安 确认 确定 取消 同意 继续 看看 查查 问问 瞅瞅 瞧瞧 说说 算算 等等 试试 想想 ok hi hello thanks pls yes no

# Sentences that suit any pack. P stands for a person, L for a place and N for either.
frame: >-
  N*4 N呢*2 N的呢*2 那N呢*2 那N的呢 N的 N吧 是N 就是N 就N 不对,是N 不是,是N 不是N,是N 错了,N
  我说的是N 我问的是N 我要查的是N 换成N 换成N的 换N看看 改成N 再看看N 再查一下N的 还有N 还有N的 那N那边呢 N那边呢
  N也查一下 N也看看 只看N 只要N的 查N 查下N 查一下N 看看N 看下N的 帮我查查N N怎么样 N咋样 N什么情况 N的情况 N的资料
  N的记录给我看看 N上个月的 N上个月呢 N今天怎么样 N昨天的呢 N这周有多少 N上周的数据 N明天有没有 N最近怎么样 上个月N的呢
  昨天N有几个 N有没有问题 N是不是还没好 N为什么不行 N还差多少 把N的发我 我想知道N的进度 关于N的信息 除了N还有哪些 N和N
  N和N呢 N跟N比怎么样 N、N和N N,N都查一下 N还有N的 N与N的对比 N或者N P是谁 P在哪 P来了吗 P的电话 找P 找一下P
  我是P 我叫P 叫P的那个 有没有叫P的 给P发个消息 帮P办一下 替P问一下 让P处理 通知P 提醒P一下 跟P说一声 我同事P的呢
  我朋友P想问一下 P说他不知道 P她什么时候到 P他还有多少 L的人 L的人呢 L那个人 LP的情况 P是L的吗 P在L吗 L在哪 L有谁
  在L 去L 到L怎么走 L那个 L的那个 我在L L这边的
  P提的那个呢 P提了没有 帮P提一下 P刚说的那个 P刚来的 P刚才问了 P想问一下 P发的消息 P明早有吗 P光说不做 P还在吗 P能来吗
