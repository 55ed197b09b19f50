format: 1
name: "Atraxa, Grand Unifier"
mana_cost: "{3}{G}{W}{U}{B}"
colors: [white, blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Angel]
power: "7"
toughness: "7"
keywords: [Deathtouch, Flying, Lifelink, Vigilance]
text: |-
  Flying, vigilance, deathtouch, lifelink
  When Atraxa enters, reveal the top ten cards of your library. For each card type, you may put a card of that type from among the revealed cards into your hand. Put the rest on the bottom of your library in a random order.
