# Operator 1 has 20 vacant rooms: 4 in 梧桐苑, 7 in 银杏苑 and 9 in 学府楼.
- as: applicant
  turns:
    - {say: 现在都还有哪些空房啊, skill: listings, has: ["20 间", "1,300.00 元"]}
- as: applicant
  turns:
    - {say: 梧桐苑还有房间能租吗, skill: listings, has: ["4 间", "401室", "3,100.00 元"], lacks: ["302室", "303室", 银杏苑]}
- as: applicant
  turns:
    - {say: 有没有两千块以下的单间, skill: listings, has: ["4 间", "1,300.00 元", "1,550.00 元", "1,600.00 元", "1,900.00 元"]}
- as: applicant
  turns:
    - {say: 银杏苑有双人间吗, skill: listings, has: ["2 间", "1,850.00 元", "1,900.00 元"]}
- as: applicant
  turns:
    - {say: "1500到1700的房子有吗", skill: listings, has: ["5 间", "1,500.00 元", "1,550.00 元", "1,600.00 元"], lacks: ["1,300.00 元", "1,750.00 元"]}
- as: applicant
  turns:
    - {say: 我预算1500，有什么房, skill: listings, has: ["2 间", 学府楼401室, 学府楼203室]}
- as: applicant
  turns:
    - {say: 一千以下的房间有没有, skill: listings, has: [没有, 最便宜的是学府楼401室]}
- as: applicant
  turns:
    - {say: 宁波有studio吗, skill: listings, has: ["2 间", "1,750.00 元", "1,800.00 元"]}
- as: tenant
  turns:
    - {say: 三千以上的一室一厅还有吗, skill: listings, has: ["1 间", "3,100.00 元"]}
- as: applicant
  turns:
    - {say: 有朝南的单间吗, skill: listings, has: [没能按「朝南」筛选]}
- as: housekeeper
  turns:
    - {say: 我这边还空着几间房, skill: listings, has: ["11 间"], lacks: [学府楼]}
- as: manager3
  turns:
    - {say: 空房还剩多少间, skill: listings, has: ["9 间", 望江楼]}
- as: applicant
  turns:
    - {say: 银杏苑有单间吗, has: ["2 间"]}
    - {say: 那梧桐苑呢, has: ["1 间", "1,900.00 元"]}

# A quote is the list rent times the plan, with the service fee and the deposit.
- as: applicant
  turns:
    - {say: 梧桐苑402室租一年要多少钱, skill: quote, has: ["28,320.00 元", "每月房租 2,280.00 元", "押金 2,280.00 元", "首期应付 4,640.00 元"]}
- as: applicant
  turns:
    - {say: 银杏苑301半年怎么算钱, skill: quote, has: ["9,660.00 元", "每月房租 1,550.00 元", "押金 1,550.00 元", "首期应付 3,160.00 元"]}
- as: applicant
  turns:
    - {say: 学府楼403短租三个月报个价, skill: quote, has: ["5,430.00 元", "每月房租 1,760.00 元", "押金 1,760.00 元", "首期应付 3,570.00 元"]}
- as: applicant
  turns:
    - {say: 梧桐苑404住一学期总共多少, skill: quote, has: ["16,520.00 元", "每月房租 3,224.00 元", "押金 3,224.00 元", "首期应付 6,528.00 元"]}
- as: applicant
  turns:
    - {say: 单间签一年总共要多少钱, skill: quote, has: [学府楼401室, "4 间里最便宜", "15,420.00 元", "每月房租 1,235.00 元", "押金 1,235.00 元", "首期应付 2,520.00 元"]}
- as: applicant
  turns:
    - {say: 梧桐苑401给我报个价, skill: quote, has: ["6,510.00 元", "10,280.00 元", "11,880.00 元", "22,620.00 元"]}
- as: tenant2
  turns:
    - {say: 学府楼402租一年多少钱, skill: quote, has: ["24,924.00 元", "每月房租 2,007.00 元", "押金 4,014.00 元", "首期应付 6,091.00 元"]}
- as: tenant3
  turns:
    - {say: 望江楼401租半年多少钱, skill: quote, has: [报不了价]}
- as: housekeeper
  turns:
    - {say: 梧桐苑302室租一年报个价, skill: quote, has: [报不了价]}
- as: applicant
  turns:
    - {say: 梧桐苑403租一年多少钱, has: ["26,040.00 元", "每月房租 2,090.00 元", "押金 2,090.00 元", "首期应付 4,260.00 元"]}
    - {say: 那半年呢, has: ["13,680.00 元", "每月房租 2,200.00 元", "押金 2,200.00 元", "首期应付 4,480.00 元"]}
