format: 1
name: Sage Owl
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "1"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, look at the top four cards of your library, then put them back in any order.
