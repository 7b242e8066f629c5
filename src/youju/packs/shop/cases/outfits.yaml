- as: shopper
  turns:
    - {say: 周末去爬山 帮我搭一套, skill: outfit, agent: guide, has: [爬山徒步, 短袖, 软壳衣, 登山鞋, 合计 757.00 元]}
    - {say: 第三个多少钱, has: [登山鞋现价]}
- as: shopper
  turns:
    - {say: 冲锋衣防水不}
    - {say: 配啥好看, has: [雨天通勤, 登山鞋]}
    - {say: 第一个有啥颜色, has: [卫衣, 藏青]}
# The coat is sold out, and he has just sent a jacket back.
- {as: newcomer, turns: [{say: 冬天怕冷 给我搭一身, has: [卫衣, 围巾, 整套是 3 件], lacks: [羽绒服]}]}
- {as: returner, turns: [{say: 周末去爬山 帮我搭一套, has: [登山鞋], lacks: [软壳衣, 冲锋衣]}]}
- {as: service, turns: [{say: 客人问登山鞋配啥衣服, has: [软壳衣]}]}
- {as: newcomer, turns: [{say: 参加婚礼怎么搭, has: [现成的搭配], lacks: [元, 在家喝茶]}]}
- {as: newcomer, turns: [{say: 车厘子配啥好, has: [还没有给大果车厘子配好]}]}
- {as: shopper2, turns: [{say: 周末去爬山 帮我搭一套, has: [在家喝茶], lacks: [爬山徒步]}]}

# What could stand in for it
- as: shopper
  turns:
    - {say: 冲锋衣多少钱}
    - {say: 太贵了, skill: alternatives, has: [软壳衣]}
- {as: shopper, turns: [{say: 羽绒服啥时候有货}, {say: 有差不多的吗, has: [围巾], lacks: [短袖]}]}
- {as: returner, turns: [{say: 有和冲锋衣差不多的吗, skill: alternatives, lacks: [软壳衣]}]}

# A product by an everyday word, one that the shop lacks, and a wish that is narrowed
- {as: newcomer, turns: [{say: 杯子能进微波炉吗, has: [青竹真空保温杯]}, {say: 多少钱, has: [保温杯现价]}]}
- {as: newcomer, turns: [{say: 有西装吗, has: [没找到您要的, 户外、服装]}]}
- {as: newcomer, turns: [{say: 追剧吃点什么好}, {say: 不要辣的, has: [糙米脆], lacks: [牛肉干, 保温杯]}]}
