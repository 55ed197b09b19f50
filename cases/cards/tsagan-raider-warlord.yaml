format: 1
name: "Tsagan, Raider Warlord"
mana_cost: "{R}{W}{B}"
colors: [white, black, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dinosaur, Berserker]
power: "1"
toughness: "4"
keywords: [Double strike, Max speed, "Start your engines!"]
text: |-
  Double strike
  Start your engines!
  Whenever Tsagan attacks, creatures you control get +1/+0 until end of turn for each creature you control with first strike or double strike.
  Max speed — Tsagan has deathtouch. Other creatures you control have first strike.
