- as: ada_quill_1001
  turns:
    - {say: "Hi there!", outcome: unsupported, has: ["Hello, this is the shop's assistant, an automated service. I can help with: "]}
    - {say: "Are you a real person?", outcome: unsupported, has: [an automated service]}
    - {say: "Could you list the orders I've placed?", skill: orders, has: [5 orders, "#W0000001: pending, $52.25"], lacks: ["#W0000006"]}
    - {say: the second one, has: ["Order #W0000002 is pending", Wool Blanket, "Paid: $120.00"]}
    - {say: "What about w0000003?", has: [is delivered, "900000000003", "7 Heron Lane, Suite 2, Boise, ID 83702, USA"]}
- as: ada_quill_1001
  turns:
    - {say: Which of my orders cost more than fifty dollars?, has: [3 orders costing over $50.00], lacks: ["#W0000004"]}
    - {say: and the delivered ones?, has: [1 delivered order, "#W0000003"]}
    - {say: "Show my orders from February", has: ["couldn't narrow this by “from february”"]}
- as: ada_quill_1001
  turns:
    - {say: Which order had the blanket in it?, has: ["#W0000002"], lacks: ["#W0000001"]}
- as: ada_quill_1001
  turns:
    - {say: What email do you have on file for me?, skill: profile, has: [ada.quill@example.com]}
    - {say: How much do I have left on my gift card?, skill: payment_methods, has: [$60.00], lacks: [Visa]}
- as: ada_quill_1001
  turns:
    - {say: What colors does the reading lamp come in?, skill: products, has: [4 versions, "$45.00, out of stock"]}
    - {say: under $50, has: [2 versions], lacks: [brass]}
    - {say: what about the mugs?, has: [Travel Mug]}
    - {say: "Is item 2000000032 in stock?", has: [tartan, $135.00]}
- as: ada_quill_1001
  turns:
    - change: |
        INSERT INTO changes VALUES (1, 'ada_quill_1001', NULL, 'default_address', '2026-02-10 09:00:00'),
          (2, 'ada_quill_1001', '#W0000001', 'payment', '2026-03-08 14:30:00'),
          (3, 'ben_marsh_1002', '#W0000006', 'payment', '2026-03-08 15:00:00')
      say: What changes did I make last month?
      skill: history
      has: [February 2026, "February 10 at 09:00: default address changed"]
    - {say: and March 2026?, has: ["#W0000001, payment method changed"], lacks: ["#W0000006", default address]}
    - {say: "2026-03-08", has: ["March 8, 2026", "14:30"]}
    - {say: how about the last 7 days, has: ["no changes for you, March 14 to March 20, 2026"]}
    - {say: today, has: ["March 20, 2026"]}
    - {say: February 30, outcome: clarify, has: ["“february 30”"]}
- as: ada_quill_1001
  turns:
    - {say: Could I speak with an actual person?, outcome: handed_off, has: [Sam Clerk]}
    - {say: my parcel is damaged, outcome: handed_off, has: [passed that on]}
    - {as: clerk, say: what are my tasks?, has: [Ada Quill (Customer) needs a person]}
    - {as: clerk, say: "reply: Sorry to hear that.", has: [passed that on to Ada Quill]}
    - {say: cancel handoff, outcome: cancelled}
- as: ada_quill_1001
  turns:
    - {say: Tell me a story about dragons, outcome: unsupported, has: ["I can't help with that. I can help with"]}
