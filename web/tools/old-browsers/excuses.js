/** What the page may use although one of the oldest browsers lacks it, and why. */

export const HARMLESS = {
  "-webkit-tap-highlight-color": "only touch screens flash",
  "-webkit-touch-callout": "only iOS has callouts",
  ":-moz-range-thumb": "it is beside the -webkit- form",
  ":-webkit-scrollbar": "it is the fallback for scrollbar-width",
  ":-webkit-slider-thumb": "it is beside the -moz- form",
  "@page": "the browser's own margins do",
  page: "the browser's own margins do",
  cursor: "iOS shows none",
  resize: "iOS has no handle to remove",
  "mask-image": "the build adds the -webkit- form",
  "user-select": "the build adds the -webkit- form",
  "scrollbar-color": "the usual scrollbar does",
  "scrollbar-width": "the usual scrollbar does",
  "text-wrap": "uneven lines do",
  "autocapitalize=": "it is for keyboards on the screen",
  "autofocus=": "an iPad or iPhone waits for a tap instead",
  "capture=": "a computer opens its usual picker instead",
  "inert=": "Tab can reach what is covered, as docs/table.md says",
  "translate=": "a Firefox that lacks it translates nothing",
  "the contextmenu event": "iOS opens no such menu",
  "the wheel event": "a touch screen has no wheel",
};

/** These would break something, so each is allowed only in the files that can do without it. */
export const GUARDED = {
  "components/board/seats.css": ["@container", "container-type"],
  "browser/alerts.ts": [
    "Notification",
    "Notification.close",
    "Notification.permission",
    "Notification.requestPermission",
    "PushManager.getSubscription",
    "PushManager.subscribe",
    "PushSubscription.endpoint",
    "PushSubscription.options",
    "PushSubscription.toJSON",
    "PushSubscription.unsubscribe",
    "PushSubscriptionOptions.applicationServerKey",
    "ServiceWorkerRegistration.getNotifications",
    "ServiceWorkerRegistration.pushManager",
  ],
  "browser/badge.ts": ["Navigator.setAppBadge"],
  "components/alerts/home-screen-steps.tsx": ["Clipboard.write", "ClipboardItem"],
  "screens/home/from-safari.tsx": ["Clipboard.readText"],
  "browser/sounds.ts": ["Navigator.audioSession"],
  "browser/stay-awake.ts": ["Navigator.wakeLock", "WakeLock.request", "WakeLockSentinel.release"],
  "components/sharing/share-link.tsx": ["Navigator.share"],
  "screens/review/daily/result.tsx": ["Navigator.share"],
};

/** Safari has these only where there is a touch screen, and only there are they wanted. */
export const FOR_TOUCH = /^(Touch|the touch)/;
