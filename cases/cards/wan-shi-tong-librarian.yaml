format: 1
name: "Wan Shi Tong, Librarian"
mana_cost: "{X}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bird, Spirit]
power: "1"
toughness: "1"
keywords: [Flash, Flying, Vigilance]
text: |-
  Flash
  Flying, vigilance
  When Wan Shi Tong enters, put X +1/+1 counters on him. Then draw half X cards, rounded down.
  Whenever an opponent searches their library, put a +1/+1 counter on Wan Shi Tong and draw a card.
