room { outdoors = true }
