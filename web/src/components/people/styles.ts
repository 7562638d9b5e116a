/** The styles of the pages for friends. They override those of forms, so they must come second. */

import "@/components/controls/forms.css";
import "./friends.css";
