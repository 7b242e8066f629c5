"""The planted people. Each has just the trouble written here; README.md tells the same in words."""

from dataclasses import replace

from .organisation import CENTRAL, CHENGDU, OTHER_CENTRAL, RIVERSIDE, SUZHOU, WEST_LAKE
from .person import Cover, Item, Person, Rejection

_REFUSED = Rejection()  # on time, inside the fence, and the face matched

THE_WORKER = Person(
    1,
    "林晓雨",
    accounts=("worker",),
    certificates={"health": 20},
    shifts=20,
    shifts_in={-1: 18},
    on=(-1, 1),
    rejection=Rejection(distance_m=860),
    rate=25,
    items=(
        Item(-3, "commission", 380, "会员卡推广提成"),
        Item(-2, "commission", 420, "会员卡推广提成"),
        Item(-2, "commission", 180, "新品套餐销售提成"),
        Item(-2, "bonus", 200, "服务之星奖金"),
        Item(-1, "commission", 260, "会员卡推广提成"),
        Item(-1, "commission", 90, "新品套餐销售提成"),
        Item(-1, "bonus", 200, "顾客好评奖金"),
        Item(-1, "deduction", 50, "餐具破损赔偿"),
        Item(-1, "deduction", 30, "补办工牌"),
    ),
)

PUNCHING = (
    Person(2, "陈嘉禾", off=(-1,), rejection=_REFUSED),
    Person(3, "黄子轩", on=(-1,), rejection=Rejection("out", minutes_off=95)),
    Person(4, "吴佳宁", on=(-1,), rejection=Rejection(distance_m=1250)),
    Person(5, "郑浩然", on=(-1,), rejection=Rejection(face_matched=0)),
    Person(6, "孙雅琴", on=(-1,), rejection=_REFUSED, realname="failed"),
    Person(7, "马俊杰", on=(-1,), rejection=_REFUSED, hired=-1, service=Cover("unsigned")),
    Person(8, "朱慧敏", on=(-1,), rejection=_REFUSED, certificates={"health": -2}),
    Person(9, "胡志鹏", on=(-1,), rejection=_REFUSED, login="frozen"),
    Person(10, "郭梦洁", on=(-1,), rejection=Rejection(distance_m=640, face_matched=0)),
    Person(11, "何思远", on=(-1,), rejection=_REFUSED),
)

SIGNING_IN = (
    Person(12, "高振宇", login="locked", off=(-1, 0)),
    Person(13, "罗婉婷", login="frozen", off=(-1, 0)),
    Person(14, "梁国栋", left=-12),
    Person(15, "宋雨桐", step="register", realname="none"),
)

PAY = (
    Person(16, "谢春梅", transfer_failure="银行卡号与户名不符"),
    Person(17, "许文博", shifts_in={-1: 12}),
    Person(18, "邓丽萍", rate=23, earlier_rate=26),
    Person(
        19, "冯凯旋", items=(Item(-2, "commission", 900, "团餐订单提成"), Item(-1, "commission", 300, "团餐订单提成"))
    ),
    Person(20, "曹瑞雪", items=(Item(-2, "deduction", 20, "补办工牌"), Item(-1, "deduction", 280, "收银短款"))),
    Person(21, "彭永康", items=(Item(-1, "deduction", 1200, "损坏咖啡机赔偿"),)),
    # Staff type these reasons, so they hold what free text can hold.
    Person(22, "曾诗涵", items=(Item(-1, "deduction", 40, "工服遗失<img src=x onerror=alert(1)>"),)),
    Person(23, "肖建平", items=(Item(-1, "deduction", 60, "外卖错单赔付，顾客电话13900009999"),)),
)

COMPLIANCE = (
    Person(24, "田晓峰", confidentiality=None),
    Person(25, "董秀兰", service=Cover("signed", ends=-9)),
    Person(26, "袁天佑", insurance=Cover("failed")),
    Person(27, "潘美玲", insurance=Cover("active", ends=-6)),
    Person(28, "蒋宏达", insurance=None),
    Person(29, "蔡依然", certificates={"food_safety": -15}),
    Person(30, "余德胜", shifts_in={-1: 23}),
    Person(31, "杜金龙", shifts_in={-1: 26}),
    Person(32, "叶芷晴", service=Cover("signed", ends=12)),
    Person(33, "程万里", insurance=Cover("active", ends=9)),
    Person(34, "苏念慈", certificates={"health": 6}),
)

NOT_ARRIVED = Person(35, "魏东升", on=(0,), missing_today=True)

ONBOARDING = (
    Person(36, "吕欣怡", step="realname", realname="none"),
    Person(37, "丁少华", step="entry_check"),
    Person(38, "任可心", step="resume"),
    Person(39, "姚启航", RIVERSIDE, step="realname", realname="failed"),
)

# These are planted for who they are and where they work, so ordinary noise does them no harm.
NAMES_AND_PLACES = tuple(
    replace(person, ordinary=True)
    for person in (
        Person(40, "张伟", hired=-620, rate=26),
        Person(41, "张伟", hired=-260, rate=22, starts=14),
        Person(42, "张伟", RIVERSIDE, hired=-480),
        Person(43, "张伟", OTHER_CENTRAL, hired=-350, rate=27),
        Person(44, "赵启铭", hired=-530, starts=14),
        Person(45, "李四", hired=-310, rate=23),
        Person(46, "王一帆", nickname="小王", starts=14),
        Person(47, "窦欣悦", nickname="豆豆", starts=11),
        Person(48, "钟海涛", RIVERSIDE, lent_to=WEST_LAKE),
        Person(49, "姜采薇", RIVERSIDE, moved_from=WEST_LAKE),
        Person(50, "范小舟", OTHER_CENTRAL, accounts=("worker2",)),
        # One from each company whose settlement batch is stuck.
        Person(51, "方静姝", CENTRAL),
        Person(52, "邹明轩", SUZHOU),
        Person(53, "熊乐瑶", CHENGDU),
    )
)

PLANTED = (THE_WORKER, *PUNCHING, *SIGNING_IN, *PAY, *COMPLIANCE, NOT_ARRIVED, *ONBOARDING, *NAMES_AND_PLACES)
