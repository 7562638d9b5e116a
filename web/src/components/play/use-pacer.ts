export { hurry } from "@/model/turn/pacer";
