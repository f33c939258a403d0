-- A prize is a thing with an id, by which raffles name it.
prize "tomato" {
  short = "a real tomato",
  long = "Grown on a vine, in soil, by somebody's aunt. People will ask if they may smell it.",
  weight = 1,
}
