format: 1
name: "Ureni, the Song Unending"
mana_cost: "{5}{G}{U}{R}"
colors: [blue, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Dragon]
power: "10"
toughness: "10"
keywords: [Flying, Protection]
text: |-
  Flying, protection from white and from black
  When Ureni enters, it deals X damage divided as you choose among any number of target creatures and/or planeswalkers your opponents control, where X is the number of lands you control.
